import * as v from "valibot";
import { afflictionName, isInForce, putTimed } from "../common/hazards.ts";
import { line } from "../common/input.ts";
import type { Modifier } from "../common/parts.ts";
import type { Play } from "../common/play.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { Refusal, say } from "../common/text.ts";
import type { Doc, Ref } from "../common/world.ts";
import { characterOf, type Character, type HeldAffliction, type Stat } from "./character.ts";

/** What the places of other games leave on her. */

/** A modifier this large on a d20 is worth 2 on her dice. */
const GREAT_MODIFIER = 4;

export function onTwoDice(onD20: number): number {
  return Math.sign(onD20) * (Math.abs(onD20) >= GREAT_MODIFIER ? 2 : 1);
}

export function heldAfflictions(doc: Doc): HeldAffliction[] {
  return characterOf(doc)?.afflictions ?? [];
}

/** Those that reach a roll with this stat now. */
export function afflictionModifiers(
  { afflictions = [] }: Pick<Character, "afflictions">,
  time: number,
  stat: Stat,
): Modifier[] {
  return afflictions
    .filter((each) => each.value && isInForce(each, time) && (!each.stats.length || each.stats.includes(stat)))
    .map((each) => ({ value: onTwoDice(each.value), source: afflictionName(each) }));
}

export function putAffliction(play: Play, who: Ref, affliction: HeldAffliction): void {
  putTimed(play, who, "afflictions", affliction);
}

export function removeAffliction(play: Play, { uuid }: Ref, id: string): void {
  play.draft.apply({ op: "removeEntry", uuid, path: "afflictions", entry: { id } });
}

export const liftAffliction = defineProcedure(v.object({ id: line }), {
  id: "dungeon-bitches.liftAffliction",
  start(play, { id }) {
    const doc = play.require(play.home.uuid);
    const held = heldAfflictions(doc).find((each) => each.id === id);
    if (!held) throw new Refusal("PRIMROSE.Crossover.Lifted", { name: doc.name });
    removeAffliction(play, doc, id);
    play.note(say("PRIMROSE.Timed.Note.Dropped", { name: doc.name, source: afflictionName(held) }), doc);
    return say("PRIMROSE.Field.afflictions");
  },
});
