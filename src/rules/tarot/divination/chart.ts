import type { Attributes } from "../adventurer.ts";
import { CARDS, FOOL, suitOf, SUITS, valueOf, type CardId, type Suit } from "../cards.ts";

/** What the first five cards of a spread decide. The six after them are three motifs. */

export const SPREAD_SIZE = 11;
export const FIRST_MOTIF_CARDS = [5, 7, 9];

export const SUITED = CARDS.minor.filter((id) => id !== FOOL);

export const HUMAN = "Human";
export const PLAYERS_CHOICE = "player's choice";

const KITHS: Record<Suit, { kith: string; kin: Record<Suit, string> }> = {
  swords: { kith: HUMAN, kin: { swords: "North", pentacles: "South", cups: "East", wands: "West" } },
  pentacles: { kith: "Fay", kin: { swords: "high elf", pentacles: "wood elf", cups: "dark elf", wands: "gnome" } },
  cups: { kith: "Underfolk", kin: { swords: "dwarf", pentacles: "halfling", cups: "troll", wands: PLAYERS_CHOICE } },
  wands: {
    kith: "Orc",
    kin: { swords: "stormblooded", pentacles: "earthblooded", cups: "seablooded", wands: "fireblooded" },
  },
};

/** One attribute's card. `suit` differs from `shown` when the chain had to be walked. */
export type Claim = { score: number; shown: Suit; suit: Suit; isRightwards: boolean };

export type Reading = {
  kith: string;
  kin: string;
  /** Every kin of her kith. */
  kins: string[];
  path: Suit;
  attributes: Attributes;
  claims: Claim[];
  /** The attribute that no card claimed, which has 2. */
  leftOver: Suit;
};

export function suitIn(card: CardId | undefined): Suit {
  const suit = suitOf(card ?? "");
  if (!suit) throw new Error(`A spread is read from suited cards, and ${String(card)} is not one.`);
  return suit;
}

export function kithBy(card: CardId | undefined): Pick<Reading, "kith" | "kins"> {
  const { kith, kin } = KITHS[suitIn(card)];
  return { kith, kins: Object.values(kin).filter((name) => name !== PLAYERS_CHOICE) };
}

/** The list from one place round to the one before it. */
export function startingAt<Entry>(list: readonly Entry[], index: number): Entry[] {
  return [...list.slice(index % list.length), ...list.slice(0, index % list.length)];
}

function claim(earlier: Claim[], score: number, card: CardId | undefined): Claim {
  const [shown, isRightwards] = [suitIn(card), valueOf(card ?? "") % 2 === 0];
  const chain = isRightwards ? SUITS : SUITS.toReversed();
  const free = startingAt(chain, chain.indexOf(shown)).find((suit) => earlier.every((other) => other.suit !== suit));
  return { score, shown, suit: free ?? shown, isRightwards };
}

export function readSpread([kithCard, kinCard, ...rest]: readonly CardId[]): Reading {
  const claims: Claim[] = [];
  for (const [index, score] of [4, 3, 1].entries()) claims.push(claim(claims, score, rest[index]));
  const attributes = { swords: 2, pentacles: 2, cups: 2, wands: 2 };
  for (const { suit, score } of claims) attributes[suit] = score;
  const path = suitIn(rest[0]);
  const leftOver = SUITS.find((suit) => attributes[suit] === 2) ?? path;
  return { ...kithBy(kithCard), kin: KITHS[suitIn(kithCard)].kin[suitIn(kinCard)], path, attributes, claims, leftOver };
}
