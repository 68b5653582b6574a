import type { Text } from "../../../rules/common/text.ts";
import { CARD_BACKS, faceOf, type CardId } from "../../../rules/tarot/cards.ts";

/** The cards that are being shown. */
export interface Layout {
  cards: readonly CardId[];
  /** The field for a card of a real deck, if she is to type that one. */
  field(place: number): { value: string; problem?: Text } | undefined;
}

/** What one or two cards decided, and how. */
export interface Meaning {
  label: Text;
  result?: Text;
  why?: Text;
}

/** What `place.hbs` reads. Its keys change with its cards, so that a new card is turned and an old one is left lying. */
export function placeContext(layout: Layout, places: number[], meaning: Meaning): object {
  const cards = places.map((turn) => {
    const id = layout.cards[turn];
    const face = id ? faceOf({ id, reversed: false }) : undefined;
    return { turn, number: turn + 1, key: `${String(turn)}-${id ?? ""}`, face, field: layout.field(turn) };
  });
  return { ...meaning, cards, back: CARD_BACKS.minor, turn: places.at(-1), key: cards.map(({ key }) => key).join() };
}
