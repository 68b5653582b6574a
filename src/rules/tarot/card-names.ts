import { MAX_LINE } from "../common/input.ts";
import { Refusal } from "../common/text.ts";
import { KING, WORLD, type Drawn, type Suit } from "./cards.ts";

/** Cards as people write them, in English: "Ace of Cups", "10 of swords", "XVI", "the tower, reversed". */

export const MAJOR_NAMES = [
  ...["Fool", "Magician", "High Priestess", "Empress", "Emperor", "Hierophant", "Lovers", "Chariot", "Strength"],
  ...["Hermit", "Wheel of Fortune", "Justice", "Hanged Man", "Death", "Temperance", "Devil", "Tower", "Star", "Moon"],
  ...["Sun", "Judgement", "World"],
];

const RANKS = "ace two three four five six seven eight nine ten page knight queen king".split(" ");
const OTHER_RANKS: Partial<Record<string, number>> = { a: 1, one: 1, knave: 11, jack: 11, kn: 12, q: 13, k: 14 };
const OTHER_MAJORS: Partial<Record<string, number>> = { magus: 1, priestess: 2, wheel: 10, judgment: 20 };

const SUIT_WORDS: [Suit, RegExp][] = [
  ["swords", /^swords?$/],
  ["pentacles", /^(pentacle|coin|dis[ck])s?$/],
  ["cups", /^(cup|chalice)s?$/],
  ["wands", /^(wands?|batons?|rods?|staves)$/],
];

export function inNumerals(value: number): string {
  const units = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];
  return "X".repeat(Math.floor(value / 10)) + (units[value % 10] ?? "") || "0";
}

function numberIn(word: string, most: number): number | undefined {
  const spellings = (value: number): string[] => [String(value), inNumerals(value).toLowerCase()];
  return Array.from({ length: most + 1 }, (_, value) => value).find((value) => spellings(value).includes(word));
}

function own(table: Partial<Record<string, number>>, word: string): number | undefined {
  return Object.hasOwn(table, word) ? table[word] : undefined;
}

function minorIn([rank = "", suitWord = "", ...rest]: string[]): string | undefined {
  const [suit] = SUIT_WORDS.find(([, pattern]) => pattern.test(suitWord)) ?? [];
  const value = numberIn(rank, KING) ?? own(OTHER_RANKS, rank) ?? RANKS.indexOf(rank) + 1;
  return suit && value && !rest.length ? `${suit}-${String(value)}` : undefined;
}

function majorNamed(words: string[]): number | undefined {
  const name = words.join(" ");
  const index = MAJOR_NAMES.findIndex((known) => known.toLowerCase().replace(" of", "") === name);
  return index >= 0 ? index : own(OTHER_MAJORS, name);
}

/** By name, by number, or by both if they agree. */
function majorIn(words: string[]): string | undefined {
  const [first = "", ...rest] = words;
  const numbered = numberIn(first, WORLD);
  const agrees = !rest.length || majorNamed(rest) === numbered;
  const value = majorNamed(words) ?? (agrees ? numbered : undefined);
  return value === undefined ? undefined : `major-${String(value)}`;
}

export function readCard(text: string): Drawn | undefined {
  if (text.length > MAX_LINE) return undefined;
  const all =
    text
      .normalize("NFKC")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const isTurned = (word: string): boolean => ["reversed", "rev", "r", "inverted"].includes(word);
  const words = all.filter((word) => !isTurned(word) && !["the", "of", "upright"].includes(word));
  const id = minorIn(words) ?? majorIn(words);
  return id ? { id, reversed: all.some(isTurned) } : undefined;
}

export function requireCard(text: string): Drawn {
  const card = readCard(text);
  if (!card) throw new Refusal("PRIMROSE.Tarot.Refused.NoSuchCard", { text });
  return card;
}
