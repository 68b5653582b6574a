import { countOn } from "../common/changes.ts";
import { comparing } from "../common/hand-edits.ts";
import type { Note } from "../common/parts.ts";
import { say } from "../common/text.ts";
import { distinct } from "../common/world.ts";
import { statName, STATS, type Character } from "./character.ts";

/** The numbers whose hand edits show in history. An NPC has only the Bonds. */
export type Tracked = Pick<Character, "bonds"> & Partial<Pick<Character, "hurt" | "experience" | "stats">>;

export function describeEdit(before: Tracked, after: Tracked): Note[] {
  const compare = comparing(before, after);
  return [
    ...compare(say("PRIMROSE.Field.hurt"), ({ hurt }) => hurt?.value),
    ...compare(say("PRIMROSE.Field.experience"), ({ experience }) => experience),
    ...STATS.flatMap((stat) => compare(statName(stat), ({ stats }) => stats?.[stat])),
    ...distinct([...after.bonds, ...before.bonds]).flatMap(({ uuid, name }) =>
      compare(say("PRIMROSE.Bond.On", { name }), ({ bonds }) => countOn(bonds, uuid)),
    ),
  ];
}
