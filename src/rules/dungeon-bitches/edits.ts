import { countOn } from "../common/changes.ts";
import type { Note } from "../common/parts.ts";
import { say, type Text } from "../common/text.ts";
import { distinct } from "../common/world.ts";
import { statName, STATS, type Character } from "./character.ts";

/** The numbers whose hand edits show in history. An NPC has only the Bonds. */
export type Tracked = Pick<Character, "bonds"> & Partial<Pick<Character, "hurt" | "experience" | "stats">>;

export function describeEdit(before: Tracked, after: Tracked): Note[] {
  const compare = (what: Text, read: (system: Tracked) => number | undefined): Note[] => {
    const [from, to] = [read(before) ?? 0, read(after) ?? 0];
    return from === to ? [] : [{ text: say("PRIMROSE.Note.Edited", { what, from, to }) }];
  };
  return [
    ...compare(say("PRIMROSE.Field.hurt"), ({ hurt }) => hurt?.value),
    ...compare(say("PRIMROSE.Field.experience"), ({ experience }) => experience),
    ...STATS.flatMap((stat) => compare(statName(stat), ({ stats }) => stats?.[stat])),
    ...distinct([...after.bonds, ...before.bonds]).flatMap(({ uuid, name }) =>
      compare(say("PRIMROSE.Bond.On", { name }), ({ bonds }) => countOn(bonds, uuid)),
    ),
  ];
}
