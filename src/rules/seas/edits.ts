import type { Note } from "../common/parts.ts";
import { say } from "../common/text.ts";
import { COINS } from "../old-school/money.ts";
import { STORES, type Ship } from "./ship.ts";

/** The hand edits that show in a vessel's history. */
export function describeEdit(before: Ship, after: Ship): Note[] {
  const compare = (key: string, read: (ship: Ship) => number): Note[] => {
    const [from, to] = [read(before), read(after)];
    return from === to ? [] : [{ text: say("PRIMROSE.Note.Edited", { what: say(key), from, to }) }];
  };
  return [
    ...compare("PRIMROSE.Field.hull", ({ hull }) => hull.value),
    ...compare("PRIMROSE.Field.distance", ({ distance }) => distance),
    ...compare("PRIMROSE.Field.hands", ({ hands }) => hands.count),
    ...STORES.flatMap((store) => compare(`PRIMROSE.Field.${store}`, (ship) => ship[store])),
    ...COINS.flatMap((coin) => compare(`PRIMROSE.Money.Coin.${coin}`, ({ coins }) => coins[coin])),
  ];
}
