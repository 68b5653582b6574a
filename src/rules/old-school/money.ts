import { sum } from "../common/numbers.ts";
import type { Play } from "../common/play.ts";
import { listOf, Refusal, say, type Text } from "../common/text.ts";
import type { Doc, Ref } from "../common/world.ts";
import type { HouseRules } from "./house-rules.ts";

/** Sums are worked in copper, so that they stay whole. */

export const COINS = ["pp", "gp", "ep", "sp", "cp"] as const;
export type Coin = (typeof COINS)[number];
export type Purse = Record<Coin, number>;

export const WORTH: Purse = { pp: 500, gp: 100, ep: 50, sp: 10, cp: 1 };
export const EMPTY_PURSE: Purse = { pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 };

type Standard = Pick<HouseRules, "silverStandard">;

/** The coin in which prices are listed, and which is worth 1 XP. */
export function standardCoin({ silverStandard }: Standard): Coin {
  return silverStandard ? "sp" : "gp";
}

export function inCopper(listed: number, rules: Standard): number {
  return Math.round(listed * WORTH[standardCoin(rules)]);
}

export function purseOf({ system }: Pick<Doc, "system">): Purse {
  return { ...EMPTY_PURSE, ...(system.coins as Purse | undefined) };
}

export function worthOf(purse: Purse): number {
  return sum(COINS.map((coin) => purse[coin] * WORTH[coin]));
}

/** A sum as a merchant counts it out: in the standard coin, and then in smaller ones. */
export function countedOut(copper: number, rules: Standard): Purse {
  const gp = rules.silverStandard ? 0 : Math.floor(copper / WORTH.gp);
  const rest = copper - gp * WORTH.gp;
  return { ...EMPTY_PURSE, gp, sp: Math.floor(rest / WORTH.sp), cp: rest % WORTH.sp };
}

export function purseInWords(purse: Purse, rules: Standard): Text {
  const named = (coin: Coin): Text => {
    const word = coin === "sp" && rules.silverStandard ? "shillings" : coin;
    return say(`PRIMROSE.Money.Sum.${word}`, { count: purse[coin] });
  };
  const held = COINS.filter((coin) => purse[coin]);
  return held.length ? listOf(held.map(named)) : named(standardCoin(rules));
}

export function moneyInWords(copper: number, rules: Standard): Text {
  return purseInWords(countedOut(copper, rules), rules);
}

/** Her purse after paying, or nothing if she cannot. Small coins go first, since they weigh as much as large ones. */
export function afterPaying(purse: Purse, copper: number, rules: Standard): Purse | undefined {
  const left = { ...purse };
  let owed = copper;
  for (const coin of COINS.toReversed()) {
    const count = Math.min(left[coin], Math.max(0, Math.ceil(owed / WORTH[coin])));
    left[coin] -= count;
    owed -= count * WORTH[coin];
  }
  if (owed > 0) return undefined;
  const change = countedOut(-owed, rules);
  return { ...left, gp: left.gp + change.gp, sp: left.sp + change.sp, cp: left.cp + change.cp };
}

/** How much of her purse, in copper, is worth no XP: it has given its XP already, or never was treasure. */
export function countedCoinOf(doc: Pick<Doc, "system">): number {
  return Math.min(Number(doc.system.countedCoin ?? 0), worthOf(purseOf(doc)));
}

function setCountedCoin(play: Play, uuid: string, copper: number): void {
  play.draft.add({ uuid, path: "countedCoin", by: copper - Number(play.require(uuid).system.countedCoin ?? 0) });
}

/** `counted` is how much of what she gains is worth no XP. What she loses comes from her fresh treasure first. */
export function addCoins(play: Play, { uuid }: Ref, coins: Partial<Purse>, counted = 0): void {
  const before = countedCoinOf(play.require(uuid));
  for (const coin of COINS) play.draft.add({ uuid, path: `coins.${coin}`, by: coins[coin] ?? 0 });
  setCountedCoin(play, uuid, Math.min(before + counted, worthOf(purseOf(play.require(uuid)))));
}

/** Moves coins that she has. Those that are worth no XP stay so. */
export function passCoins(play: Play, from: Ref, to: Ref, coins: Partial<Purse>): void {
  const before = countedCoinOf(play.require(from.uuid));
  addCoins(play, from, Object.fromEntries(COINS.map((coin) => [coin, -(coins[coin] ?? 0)])));
  addCoins(play, to, coins, before - countedCoinOf(play.require(from.uuid)));
}

/** Takes a sum from her purse and makes change, or refuses. */
export function pay(play: Play, who: Ref, copper: number, rules: Standard): void {
  const purse = purseOf(play.require(who.uuid));
  const left = afterPaying(purse, copper, rules);
  if (!left) {
    const sums = { price: moneyInWords(copper, rules), held: moneyInWords(worthOf(purse), rules) };
    throw new Refusal("PRIMROSE.Money.TooLittle", { name: who.name, ...sums });
  }
  addCoins(play, who, Object.fromEntries(COINS.map((coin) => [coin, left[coin] - purse[coin]])));
}

/** A wage or a price is worth no XP, unless it `isTreasure`: what is paid for treasure that has given none yet. */
export function receive(play: Play, who: Ref, copper: number, rules: Standard, isTreasure = false): void {
  addCoins(play, who, countedOut(copper, rules), isTreasure ? 0 : copper);
}
