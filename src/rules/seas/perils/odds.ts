import * as v from "valibot";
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
  const expected = (from: Totals, worth: (totals: Totals) => number): number => {
    let total = 0;
    for (let face = 1; face <= die; face++) total += (chances[face - 1] ?? 0) * worth(afterFace(from, face, strength));
    // Twenty fractions may add up to a hair over 1.
    return Math.min(total, 1);
  };
  // Every roll raises one of the totals, so the recursion ends.
  const known = new Float64Array(DOOM_PULL * DOOM_PULL).fill(-1);
  const eventually = (totals: Totals): number => {
    const fate = fateOf(totals);
    if (fate !== "caught") return Number(fate === "free");
    const at = totals.pull * DOOM_PULL + totals.escape;
    const chance = known[at] ?? -1;
    return chance < 0 ? (known[at] = expected(totals, eventually)) : chance;
  };
  const next = (fate: string): number => expected(now, (totals) => Number(fateOf(totals) === fate));
  return { free: next("free"), caught: next("caught"), destroyed: next("destroyed"), eventuallyFree: eventually(now) };
}
