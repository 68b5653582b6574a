import { CARDS, type CardId, type Suit } from "./cards.ts";
import { verdictOf } from "./verdict.ts";

/** Her chances on the first card, from those that are really left. An empty deck is about to be reshuffled. */
export function firstCardOdds(left: readonly CardId[], suit: Suit, bonus: number): { great: number; success: number } {
  const deck = left.length ? left : CARDS.minor;
  const share = (wanted: string): number =>
    deck.filter((id) => verdictOf(suit, bonus, [id]) === wanted).length / deck.length;
  return { great: share("great-success"), success: share("success") };
}
