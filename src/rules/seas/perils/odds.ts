import * as v from "valibot";
import { sum } from "../../common/numbers.ts";
import { argumentOf, whole } from "../../common/api-arguments.ts";

/** The pull at which a vessel is destroyed. */
export const DOOM_PULL = 40;
export const MAX_HELM_DICE = 20;

/** Only those who roll a d20 may add dice. */
export const HELM_DIE = { ship: 20, boat: 12, raft: 12, swimmers: 8 } as const;

export type Totals = { pull: number; escape: number };
export type MaelstromOdds = { free: number; caught: number; destroyed: number; eventuallyFree: number };

/** A natural 20 always fails, and a natural 1 always passes. */
export function holdsCourse(face: number, strength: number): boolean {
  return face === 1 || (face !== 20 && face <= strength);
}

export function afterFace({ pull, escape }: Totals, face: number, strength: number): Totals {
  return holdsCourse(face, strength) ? { pull, escape: escape + face } : { pull: pull + face, escape };
}

export function fateOf({ pull, escape }: Totals): "free" | "caught" | "destroyed" {
  if (pull >= DOOM_PULL) return "destroyed";
  return escape > pull ? "free" : "caught";
}

/** The chance of each face, from 1 up, being the highest of these dice. */
export function keptChances(die: number, dice: number): number[] {
  return Array.from({ length: die }, (_, below) => ((below + 1) ** dice - below ** dice) / die ** dice);
}

/** Twenty fractions may add up to a hair over 1. */
function atMostCertain(chance: number): number {
  return Math.min(chance, 1);
}

/**
 * Every roll raises one of the totals, so this works back from the highest. A sheet asks for twenty at once,
 * which is why it spells out `afterFace` and `fateOf` in plain numbers.
 */
function chanceOfFreedom(now: Totals, strength: number, chances: number[]): number {
  const known = new Float64Array(DOOM_PULL * DOOM_PULL);
  for (let pull = DOOM_PULL - 1; pull >= now.pull; pull--) {
    for (let escape = pull; escape >= now.escape; escape--) {
      const here = pull * DOOM_PULL + escape;
      let total = 0;
      for (let face = 1; face <= chances.length; face++) {
        const chance = chances[face - 1] ?? 0;
        if (holdsCourse(face, strength)) total += chance * (escape + face > pull ? 1 : (known[here + face] ?? 0));
        else if (pull + face < DOOM_PULL) total += chance * (known[here + face * DOOM_PULL] ?? 0);
      }
      known[here] = atMostCertain(total);
    }
  }
  return known[now.pull * DOOM_PULL + now.escape] ?? 0;
}

const WHOLE = "must be a whole number";

const terms = v.strictObject({
  strength: v.pipe(v.number(WHOLE), v.integer(WHOLE)),
  die: v.picklist([20, 12, 8], "must be 20, 12 or 8"),
  dice: whole(1, MAX_HELM_DICE),
  pull: v.optional(whole(0, DOOM_PULL - 1), 0),
  escape: v.optional(whole(0, DOOM_PULL - 1), 0),
});

/** Public API: the exact chances after this roll, and of getting free if she rolls as many dice every hour. */
export function maelstromOdds(given: v.InferInput<typeof terms>): MaelstromOdds {
  const { strength, die, dice, ...now } = argumentOf("maelstromOdds", terms, given);
  if (dice > 1 && die !== HELM_DIE.ship) {
    throw new Error(
      `maelstromOdds was given ${String(dice)} as "dice", but only a ship, whose "die" is 20, may add any.`,
    );
  }
  if (fateOf(now) === "free")
    throw new Error(`maelstromOdds was given more "escape" than "pull": she is free already.`);

  const chances = keptChances(die, dice);
  const next = (fate: string): number =>
    atMostCertain(sum(chances.filter((_, below) => fateOf(afterFace(now, below + 1, strength)) === fate)));
  const eventuallyFree = chanceOfFreedom(now, strength, chances);
  return { free: next("free"), caught: next("caught"), destroyed: next("destroyed"), eventuallyFree };
}
