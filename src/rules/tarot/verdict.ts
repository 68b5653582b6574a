import { sum } from "../common/numbers.ts";
import { readCard } from "./card-names.ts";
import { deckOf, FOOL, suitOf, SUITS, valueOf, type CardId, type Suit } from "./cards.ts";
import { FAVOR_BONUS } from "./favor.ts";

export type Verdict = "great-success" | "success" | "failure" | "great-failure";

export const TARGET = 14;

export function isSuccess(verdict: Verdict): boolean {
  return verdict === "success" || verdict === "great-success";
}

/** `bonus` is her attribute with her favor. A second card is a push. */
export function verdictOf(suit: Suit, bonus: number, [first = FOOL, pushed]: readonly CardId[]): Verdict {
  if (valueOf(first) + bonus >= TARGET) return suitOf(first) === suit ? "great-success" : "success";
  if (!pushed) return "failure";
  return pushed !== FOOL && sum([valueOf(first), valueOf(pushed), bonus]) >= TARGET ? "success" : "great-failure";
}

/** For the public API, whose errors are plain English. */
export function playersCard(text: unknown): CardId {
  const card = typeof text === "string" ? readCard(text) : undefined;
  if (!card) throw new Error(`${JSON.stringify(text)} is not a tarot card. Write one like "Ace of Cups".`);
  if (deckOf(card.id) !== "minor") throw new Error(`${JSON.stringify(text)} is not in the players' deck.`);
  return card.id;
}

export interface FateTest {
  suit: string;
  attribute: number;
  /** As people write them: one, or two if she pushed. */
  cards: readonly string[];
  /** 1 for favor, −1 for disfavor. */
  favor?: number;
}

/** Public API: how a Test of Fate turns out. */
export function testOfFate(test: FateTest): Verdict {
  if (typeof test !== "object" || !(test as FateTest | null))
    throw new Error("A test needs a suit, an attribute and cards.");
  const { attribute, cards, favor = 0 } = test;
  const suit = SUITS.find((known) => known === (typeof test.suit === "string" && test.suit.trim().toLowerCase()));
  if (!suit) throw new Error(`The suit must be one of ${SUITS.join(", ")}, not ${JSON.stringify(test.suit)}.`);
  if (!Number.isInteger(attribute)) throw new Error(`The attribute must be a whole number, not ${String(attribute)}.`);
  if (![-1, 0, 1].includes(favor)) throw new Error(`Favor must be -1, 0 or 1, not ${String(favor)}.`);
  if (!Array.isArray(cards) || cards.length < 1 || cards.length > 2)
    throw new Error("A test takes one card, or two if pushed.");

  const ids = cards.map(playersCard);
  const bonus = attribute + favor * FAVOR_BONUS;
  if (ids[0] === ids[1]) throw new Error("The two cards are the same card.");
  if (ids.length > 1 && isSuccess(verdictOf(suit, bonus, ids.slice(0, 1)))) {
    throw new Error("Only a failed test can be pushed, and the first card succeeds.");
  }
  return verdictOf(suit, bonus, ids);
}
