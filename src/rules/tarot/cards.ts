import { upTo } from "../common/numbers.ts";
import type { CardFace } from "../common/parts.ts";
import { say, type Text } from "../common/text.ts";

/** In the order of the chain that divination walks. */
export const SUITS = ["swords", "pentacles", "cups", "wands"] as const;
export type Suit = (typeof SUITS)[number];

export const DECKS = ["minor", "major"] as const;
export type Deck = (typeof DECKS)[number];

/** `cups-12` is the Knight of Cups, `major-16` the Tower and `major-0` the Fool. */
export type CardId = string;
export type Drawn = { id: CardId; reversed: boolean };

export const FOOL: CardId = "major-0";
export const [PAGE, KING, WORLD] = [11, 14, 21];

/** The Fool is a major by birth, and lives in the players' deck. */
export const CARDS: Record<Deck, readonly CardId[]> = {
  minor: [...SUITS.flatMap((suit) => upTo(KING).map((value) => `${suit}-${String(value)}`)), FOOL],
  major: upTo(WORLD).map((value) => `major-${String(value)}`),
};

export function valueOf(id: CardId): number {
  return Number(id.split("-")[1]);
}

export function suitOf(id: CardId): Suit | undefined {
  return SUITS.find((suit) => id.startsWith(suit));
}

export function deckOf(id: CardId): Deck {
  return suitOf(id) || id === FOOL ? "minor" : "major";
}

export function isCourt(id: CardId): boolean {
  return !!suitOf(id) && valueOf(id) >= PAGE;
}

export function suitName(suit: Suit): Text {
  return say(`PRIMROSE.Tarot.Suit.${suit}`);
}

export function cardName({ id, reversed }: { id: CardId; reversed?: boolean }): Text {
  const [suit, value] = [suitOf(id), valueOf(id)];
  const rank = value === 1 || value >= PAGE ? say(`PRIMROSE.Tarot.Rank.${String(value)}`) : value;
  const name = suit
    ? say("PRIMROSE.Tarot.Minor", { rank, suit: suitName(suit) })
    : say(`PRIMROSE.Tarot.Major.${String(value)}`);
  return reversed ? say("PRIMROSE.Tarot.Reversed", { card: name }) : name;
}

export const CARD_BACKS: Record<Deck, string> = {
  minor: "systems/primrose/cards/back-minor.svg",
  major: "systems/primrose/cards/back-major.svg",
};

export function faceOf(card: Drawn): CardFace {
  return {
    img: `systems/primrose/cards/${card.id}.svg`,
    name: cardName(card),
    value: valueOf(card.id),
    reversed: card.reversed,
  };
}
