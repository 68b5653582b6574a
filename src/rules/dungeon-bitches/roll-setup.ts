import * as v from "valibot";
import { line, MAX_ACTORS, uuid, uuids, wholeNumber } from "../common/input.ts";
import { totalOf, type Modifier } from "../common/parts.ts";
import { Refusal, say } from "../common/text.ts";
import { afflictionModifiers } from "./afflictions.ts";
import { characterOf, MAX_MODIFIER, statName, STATS, type Character, type Forward, type Stat } from "./character.ts";
import { edgesFor, edgesTaken, type Edge, type Situation } from "./edges.ts";

const MAX_SPEND = 99;
const spend = v.optional(wholeNumber(0, MAX_SPEND), 0);

/** What a player decides before the dice. */
export const rollInput = v.object({
  /** An Item's id or a slug. Without one, the stat rolls by itself. */
  move: v.optional(line),
  stat: v.optional(v.picklist(STATS)),
  target: v.optional(uuid),
  /** For a move that takes several targets, the rest of them. */
  moreTargets: v.optional(uuids, []),
  companions: v.optional(uuids, []),
  modifier: v.optional(wholeNumber(-MAX_MODIFIER, MAX_MODIFIER), 0),
  reason: v.optional(line, ""),
  /** Ids of the +1 forward that she keeps for a later roll. */
  keep: v.optional(v.pipe(v.array(line), v.maxLength(MAX_ACTORS)), []),
  /** Whether she takes each edge that is up to her, by its id. */
  edges: v.optional(v.record(line, v.boolean()), {}),
  /** Bonds on the target, spent on her roll, on healing more, and on hurting more. */
  spend: v.optional(v.object({ roll: spend, heal: spend, hurt: spend }), {}),
});

export type RollInput = v.InferInput<typeof rollInput>;
export type RollSetup = v.InferOutput<typeof rollInput>;

/** A roll with nothing decided. */
export const PLAIN_SETUP: RollSetup = v.parse(rollInput, {});

export function forwardUsed({ forward }: Pick<Character, "forward">, keep: readonly string[]): Forward[] {
  return forward.filter(({ id, from }) => from || !keep.includes(id));
}

export function bondModifier(value: number, name: string): Modifier {
  return { value, source: say("PRIMROSE.Modifier.Bond", { name }) };
}

export function forwardModifier({ value, reason, from }: Forward): Modifier {
  return from ? bondModifier(value, from) : { value, source: say("PRIMROSE.Modifier.Forward", { reason }) };
}

export function gatherModifiers(
  character: Pick<Character, "stats" | "forward" | "modifiers" | "afflictions">,
  { name, time }: { name: string; time: number },
  stat: Stat,
  setup: Pick<RollSetup, "keep" | "modifier" | "reason" | "spend">,
  edges: Edge[] = [],
): Modifier[] {
  const others: Modifier[] = [
    ...edges.map(({ value, source }) => ({ value, source })),
    ...character.modifiers
      .filter((lasting) => !lasting.stat || lasting.stat === stat)
      .map(({ value, reason }) => ({ value, source: reason || say("PRIMROSE.Modifier.Lasting") })),
    ...afflictionModifiers(character, time, stat),
    ...forwardUsed(character, setup.keep).map(forwardModifier),
    { value: setup.modifier, source: setup.reason || say("PRIMROSE.Modifier.Typed") },
    bondModifier(setup.spend.roll, name),
  ];
  const move = edges.find((edge) => edge.stat === stat)?.source;
  const source = move ? say("PRIMROSE.Edge.Stat", { stat: statName(stat), move }) : statName(stat);
  return [{ value: character.stats[stat], source }, ...others.filter(({ value }) => value !== 0)];
}

export interface Prospect {
  stat: Stat;
  /** The stat that it would use if she named none. */
  usualStat: Stat;
  edges: Edge[];
  taken: Edge[];
  modifiers: Modifier[];
  bonus: number;
}

/** All that goes into a roll before the dice. The roll, and the odds that are shown for it, both come from here. */
export function prospectOf(situation: Situation, setup: RollSetup): Prospect {
  const { doc, move } = situation;
  const character = characterOf(doc);
  if (!character) throw new Refusal("PRIMROSE.Refused.NotACharacter", { name: doc.name });
  const edges = edgesFor(situation);
  const taken = edgesTaken(edges, setup.edges);
  const usualStat = taken.find((edge) => edge.stat)?.stat ?? move?.stat ?? setup.stat;
  if (!usualStat) throw new Refusal("PRIMROSE.Refused.NeedsStat");
  const stat = setup.stat ?? usualStat;
  const modifiers = gatherModifiers(character, { name: doc.name, time: situation.world.time }, stat, setup, taken);
  return { stat, usualStat, edges, taken, modifiers, bonus: totalOf(modifiers) };
}
