import * as v from "valibot";
import { line, MAX_ACTORS, uuid, uuids, wholeNumber } from "../common/input.ts";
import type { Modifier } from "../common/parts.ts";
import { say } from "../common/text.ts";
import { MAX_MODIFIER, statName, STATS, type Character, type Forward, type Stat } from "./character.ts";

const MAX_SPEND = 99;
const spend = v.optional(wholeNumber(0, MAX_SPEND), 0);

/** What a player decides before the dice. */
export const rollInput = v.object({
  /** An Item's id or a slug. Without one, the stat rolls by itself. */
  move: v.optional(line),
  stat: v.optional(v.picklist(STATS)),
  target: v.optional(uuid),
  companions: v.optional(uuids, []),
  modifier: v.optional(wholeNumber(-MAX_MODIFIER, MAX_MODIFIER), 0),
  reason: v.optional(line, ""),
  /** Ids of the +1 forward that she keeps for a later roll. */
  keep: v.optional(v.pipe(v.array(line), v.maxLength(MAX_ACTORS)), []),
  /** Bonds on the target, spent on her roll, on healing more, and on hurting more. */
  spend: v.optional(v.object({ roll: spend, heal: spend, hurt: spend }), {}),
});

export type RollInput = v.InferInput<typeof rollInput>;
export type RollSetup = v.InferOutput<typeof rollInput>;

export function forwardUsed({ forward }: Pick<Character, "forward">, keep: readonly string[]): Forward[] {
  return forward.filter(({ id, from }) => from || !keep.includes(id));
}

export function bondModifier(value: number, name: string): Modifier {
  return { value, source: say("PRIMROSE.Modifier.Bond", { name }) };
}

export function forwardModifier({ value, reason, from }: Forward): Modifier {
  return from ? bondModifier(value, from) : { value, source: say("PRIMROSE.Modifier.Forward", { reason }) };
}

/** Every modifier before the dice, with its source. The roll and the odds shown for it both come from here. */
export function gatherModifiers(
  character: Pick<Character, "stats" | "forward" | "modifiers">,
  name: string,
  stat: Stat,
  setup: Pick<RollSetup, "keep" | "modifier" | "reason" | "spend">,
): Modifier[] {
  const others: Modifier[] = [
    ...character.modifiers
      .filter((lasting) => !lasting.stat || lasting.stat === stat)
      .map(({ value, reason }) => ({ value, source: reason || say("PRIMROSE.Modifier.Lasting") })),
    ...forwardUsed(character, setup.keep).map(forwardModifier),
    { value: setup.modifier, source: setup.reason || say("PRIMROSE.Modifier.Typed") },
    bondModifier(setup.spend.roll, name),
  ];
  return [{ value: character.stats[stat], source: statName(stat) }, ...others.filter(({ value }) => value !== 0)];
}
