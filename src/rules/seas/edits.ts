import { comparing } from "../common/hand-edits.ts";
import type { Note } from "../common/parts.ts";
import { say } from "../common/text.ts";
import { COINS } from "../old-school/money.ts";
import { STORES, type Ship } from "./ship.ts";

/** The hand edits that show in a vessel's history. */
export function describeEdit(before: Ship, after: Ship): Note[] {
  const compare = comparing(before, after);
  return [
    ...compare(say("PRIMROSE.Field.hull"), ({ hull }) => hull.value),
    ...compare(say("PRIMROSE.Field.distance"), ({ distance }) => distance),
    ...compare(say("PRIMROSE.Field.hands"), ({ hands }) => hands.count),
    ...STORES.flatMap((store) => compare(say(`PRIMROSE.Field.${store}`), (ship) => ship[store])),
    ...COINS.flatMap((coin) => compare(say(`PRIMROSE.Money.Coin.${coin}`), ({ coins }) => coins[coin])),
  ];
}
