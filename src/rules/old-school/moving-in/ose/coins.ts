import { COINS, type Coin } from "../../money.ts";
import type { Source } from "./source.ts";

const METALS: Record<Coin, string> = { pp: "platinum", gp: "gold", ep: "electrum", sp: "silver", cp: "copper" };
const LISTED: Record<Coin, number[]> = { pp: [5, 10], gp: [1], ep: [0.5], sp: [0.1], cp: [0.01] };
const COIN_WORDS = /^(?:coins?|pieces?)$/;
/** Gold, as the translations of `ose` shorten it. */
const GOLD = ["po", "mo", "gm", "gs"];

/** `ose` has no purse. Coins are Items, known by their name, or by a tag and their worth. */
export function coinOf(source: Source): Coin | undefined {
  if (source.type !== "item") return undefined;
  const all =
    source.name
      .toLowerCase()
      .replace(/^\[[\d.]+\]/, "")
      .match(/[\p{L}\d]+/gu) ?? [];
  const words = all.filter((word) => !COIN_WORDS.test(word));
  const named = COINS.find((coin) => words.length && words.every((word) => word === coin || word === METALS[coin]));
  if (named || !source.flag("treasure")) return named;
  const isCoin =
    [...all, ...source.list("tags")].some((word) => /^coins?$/i.test(word)) || GOLD.includes(words.join(" "));
  return isCoin ? COINS.find((coin) => LISTED[coin].includes(source.number("cost") ?? 0)) : undefined;
}

const DAYS = { week: 7, month: 30, year: 360 };

/** From words such as "5 sp a day" or "30gp/month", in gold for a day. */
export function dailyWage(text: string): { wage: number; isSure: boolean } {
  const words = text.toLowerCase().replace(/,(?=\d{3})/g, "");
  const [, digits = "0", unit = ""] = /(\d{1,6}(?:\.\d+)?) ?([a-z]*)/.exec(words) ?? [];
  const coin = COINS.find((each) => unit === each || unit === METALS[each]);
  const days = Object.entries(DAYS).find(([span]) => words.includes(span))?.[1];
  const wage = Math.round((100 * Number(digits) * (LISTED[coin ?? "gp"][0] ?? 1)) / (days ?? 1)) / 100;
  return { wage: coin || /^[\d.]+$/.test(words) ? wage : 0, isSure: !!coin && (!!days || /day|daily/.test(words)) };
}
