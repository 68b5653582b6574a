import { comparing } from "../common/hand-edits.ts";
import type { Note } from "../common/parts.ts";
import { say } from "../common/text.ts";
import type { Adventurer, Denizen, Person } from "./adventurer.ts";
import { suitName, SUITS } from "./cards.ts";

/** The numbers whose hand edits show in history. */
export type Tracked = Person & Partial<Adventurer & Denizen>;

export function describeEdit(before: Tracked, after: Tracked): Note[] {
  const compare = comparing(before, after);
  const pools = ["resolve", "lore", "health", "defense"] as const;
  return [
    ...SUITS.flatMap((suit) => compare(suitName(suit), ({ attributes }) => attributes[suit])),
    ...pools.flatMap((pool) => compare(say(`PRIMROSE.Field.${pool}`), (system) => system[pool]?.value)),
    ...(["gold", "xp"] as const).flatMap((count) => compare(say(`PRIMROSE.Field.${count}`), (system) => system[count])),
  ];
}
