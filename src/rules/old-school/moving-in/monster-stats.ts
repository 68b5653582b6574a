import { say } from "../../common/text.ts";
import { MAX_LEVEL, rowAt } from "../class.ts";
import { MAX_HIT_POINTS } from "../delver.ts";
import { hitPointDice, parseHitDice } from "../hit-dice.ts";
import { hitDiceOf, type Monster } from "../monster.ts";
import { MORALE_RANGE } from "../monsters/morale.ts";
import { NORMAL_HUMAN, savesFrom, type Saves } from "../saves.ts";
import { term, type Report } from "./arrival.ts";
import { diceIn } from "./dice.ts";
import { findClass } from "./names.ts";

/** A monster's numbers, from the words in which people write them. */

export const HIT_POINTS = { min: 0, max: MAX_HIT_POINTS };
export const TARGETS = { min: 1, max: 30 };

/** Says what became of a value that was missing, could not be read, or said more than was used. */
export function settle(report: Report, id: string, text: string, used: string | number, isRead: boolean): void {
  if (text) report.doubt(isRead ? "partly" : "unread", { what: term(id), text, used });
  else report.doubt("missing", { what: term(id), used });
}

/** The first number, which may have commas in it. */
export function firstNumber(report: Report, id: string, text: string): number | undefined {
  const found = /-?\d{1,3}(?:,\d{3})+(?!\d)|-?\d{1,9}/.exec(text)?.[0];
  if (!found) {
    if (text) report.doubt("ignored", { what: term(id), text });
    return undefined;
  }
  const number = Number(found.replaceAll(",", ""));
  if (!/^\+?\s*(each)?$/i.test(text.replace(found, ""))) settle(report, id, text, number, true);
  return number;
}

export function averageHitPoints(hitDice: string): number {
  const { count, sides, bonus } = hitPointDice(hitDiceOf({ hitDice }));
  return Math.max(1, Math.floor((count * (sides + 1)) / 2) + bonus);
}

/** `hp` is what it states beside its dice, and `isFlat` means that it has no dice. */
export function readHitDice(report: Report, text: string): { hitDice: string; hp?: number; isFlat?: boolean } {
  const stars = (/\*+/.exec(text)?.[0] ?? "").slice(0, 9);
  const bare = text
    .replace(/\*/g, "")
    .replace(/\s*([+/-])\s*/g, "$1")
    .trim();
  const [, flat] = /^(\d{1,4}) ?(?:hp|hit points?)\b/i.exec(bare) ?? [];
  if (flat) return { hitDice: `1/2${stars}`, hp: Number(flat), isFlat: true };
  if (/^(?:1?d|1-)4(?: ?(?:hp|hit points))?$/i.test(bare)) return { hitDice: `1/2${stars}` };

  const [, before, after] = /\((?:(\d{1,4}) ?hp|hp ?(\d{1,4}))\)/i.exec(bare) ?? [];
  const hp = Number(before ?? after) || undefined;
  // In brackets are its hit points, or Basic Fantasy's attack bonus.
  const dice = bare.replace(/\((?:\d+ ?hp|hp ?\d+|\+\d+|1d4 h[a-z ]+)\)/gi, "").trim();
  // 1-1 is a die less one, but 3-7 is a choice of sizes.
  const isSpan =
    /^(\d+)-(\d+)/
      .exec(dice)
      ?.slice(1)
      .map(Number)
      .reduce((least, most) => most - least) ?? 0;
  if (isSpan <= 0 && parseHitDice(dice)) return { hitDice: dice.replace(/d8|\s*hd$/gi, "") + stars, hp };

  const first = /^(?:½|1\/2|\d{1,2}(?:\+\d{1,3})?(?!\d))/.exec(dice.replace(/^(?:¼|1\/[48]|1?d[1-3]\b)/, "1/2"))?.[0];
  const hitDice = (first ?? "1") + stars;
  settle(report, "hitDice", text, hitDice, !!first);
  return { hitDice, hp };
}

export function readMorale(report: Report, text: string): number {
  const morale = /\d/.test(text) ? firstNumber(report, "morale", text) : undefined;
  if (morale) return report.within(term("morale"), morale, MORALE_RANGE);
  settle(report, "morale", text, 7, false);
  return 7;
}

/** The dungeon's number, or the wilderness's for what is never met below. */
export function readAppearing(report: Report, text: string): string {
  const amounts = text.split(/[(),;]/).map((part) => diceIn(part.replace(/wild|lair/i, "")).dice);
  const appearing = amounts.find((dice) => dice && dice !== "0") ?? "1";
  if (text && !amounts.some(Boolean)) settle(report, "appearing", text, appearing, false);
  else if (text !== appearing) report.keep("appearing", text);
  return appearing;
}

const FIVE_SAVES = /^\D{0,12}(\d\d?)\D{1,14}(\d\d?)\D{1,14}(\d\d?)\D{1,14}(\d\d?)\D{1,14}(\d\d?)(?!\d)/;

export function readSaves(report: Report, text: string): { saves?: Saves; savesAs?: Monster["savesAs"] } {
  const five = FIVE_SAVES.exec(text)?.slice(1).map(Number);
  if (five) return { saves: savesFrom(five.map((save) => report.within(term("saves"), save, TARGETS))) };
  if (/^(?:n[mh]\b|normal|0(?!\d)|f ?0|fighter:? ?0)/i.test(text)) return { saves: NORMAL_HUMAN.saves };

  const [found = "", calling = "", digits] = /^([a-z][a-z -]*?)[\s:]*(\d{1,3})(?!\d)/i.exec(text) ?? [];
  const role = digits ? findClass(report.surroundings.catalogue.classes, calling) : undefined;
  const level = Math.min(Number(digits), MAX_LEVEL);
  const row = rowAt(role?.system, level);
  if (!role || !row) {
    if (text) report.doubt("saves", { text });
    return {};
  }
  const used = report.surroundings.inWords(say("PRIMROSE.MovingIn.AtLevel", { name: role.name, level }));
  if (found !== text) settle(report, "saves", text, used, true);
  return { savesAs: { slug: role.system.slug, name: role.name, level, saves: row.saves } };
}
