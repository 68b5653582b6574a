import type { Attributes } from "../adventurer.ts";
import { FOOL, type CardId, type Suit } from "../cards.ts";
import { playersCard } from "../verdict.ts";
import { FIRST_MOTIF_CARDS, readSpread, SPREAD_SIZE, SUITED } from "./chart.ts";
import { DESCRIPTORS, PROFESSIONS } from "./motifs.ts";

export interface Divination {
  kith: string;
  /** A human's home region. Where the chart leaves it open, this is "player's choice". */
  kin: string;
  path: Suit;
  attributes: Attributes;
  motifs: string[];
}

function wrongCount(count: number): Error {
  return new Error(
    `A spread takes ${String(SPREAD_SIZE)} cards, not counting the Fool, and this has ${String(count)}.`,
  );
}

function suitedCardsIn(cards: unknown): CardId[] {
  if (!Array.isArray(cards)) throw new Error(`A spread is a list of cards, such as ["3 of Swords", "6 of Cups", …].`);
  if (cards.length > SPREAD_SIZE + 1) {
    throw new Error(`A spread takes ${String(SPREAD_SIZE)} cards and perhaps the Fool, not ${String(cards.length)}.`);
  }
  const ids = Array.from(cards, playersCard);
  const repeat = ids.findIndex((id, index) => ids.indexOf(id) < index);
  if (repeat >= 0) throw new Error(`${JSON.stringify(cards[repeat])} is in the spread twice.`);
  const suited = ids.filter((id) => id !== FOOL);
  if (suited.length !== SPREAD_SIZE) throw wrongCount(suited.length);
  return suited;
}

/** Public API: the character that a spread gives. The Fool is set aside, and the card after it takes its place. */
export function divine(cards: readonly string[]): Divination {
  const spread = suitedCardsIn(cards);
  const { kith, kin, path, attributes } = readSpread(spread);
  const word = (list: readonly string[], place: number): string => list[SUITED.indexOf(spread[place] ?? "")] ?? "";
  const motifs = FIRST_MOTIF_CARDS.map((place) => `${word(DESCRIPTORS, place)} ${word(PROFESSIONS, place + 1)}`);
  return { kith, kin, path, attributes, motifs };
}
