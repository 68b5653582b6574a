import { comparing } from "../common/hand-edits.ts";
import type { Note } from "../common/parts.ts";
import { say } from "../common/text.ts";
import { ABILITIES, abilityName } from "./abilities.ts";
import type { Body, Delver } from "./delver.ts";
import { COINS } from "./money.ts";

/** The numbers whose hand edits show in history. */
export type Tracked = Body & Partial<Delver>;

export function describeEdit(before: Tracked, after: Tracked): Note[] {
  const compare = comparing(before, after);
  return [
    ...compare(say("PRIMROSE.Field.hp"), ({ hp }) => hp.value),
    ...compare(say("PRIMROSE.Delver.MaxHp"), ({ hp }) => hp.max),
    ...compare(say("PRIMROSE.Field.level"), ({ level }) => level),
    ...compare(say("PRIMROSE.Field.xp"), ({ xp }) => xp),
    ...ABILITIES.flatMap((ability) => compare(abilityName(ability), ({ abilities }) => abilities?.[ability])),
    ...COINS.flatMap((coin) => compare(say(`PRIMROSE.Money.Coin.${coin}`), ({ coins }) => coins[coin])),
  ];
}
