import * as v from "valibot";
import { sortAt } from "../../preview/shared/sort.ts";
import { MAJOR_NAMES } from "../../src/rules/tarot/card-names.ts";
import { CARD_BACKS, CARDS, DECKS, faceOf, PAGE, suitOf, valueOf, type CardId } from "../../src/rules/tarot/cards.ts";
import { parseAs } from "../common/structured.ts";
import type { DocumentKind } from "./document-kind.ts";
import { documentId } from "./ids.ts";
import { Name } from "./schemas.ts";

const DeckSource = v.strictObject(
  { name: Name, description: v.optional(v.string(), ""), deck: v.picklist(DECKS, `must be ${DECKS.join(" or ")}`) },
  "must hold one deck, with name and deck",
);

const COURT = ["Page", "Knight", "Queen", "King"];
const WITHOUT_ARTICLE = ["Strength", "Wheel of Fortune", "Justice", "Death", "Temperance", "Judgement"];

/** The proportions of the faces. */
const SIZE = { width: 3, height: 5, rotation: 0 };

function nameOf(id: CardId): string {
  const [suit, value] = [suitOf(id), valueOf(id)];
  if (suit) {
    const rank = value === 1 ? "Ace" : (COURT[value - PAGE] ?? value);
    return `${rank} of ${suit.replace(/^./, (first) => first.toUpperCase())}`;
  }
  const name = MAJOR_NAMES[value] ?? id;
  return WITHOUT_ARTICLE.includes(name) ? name : `The ${name}`;
}

/** A source only names one of the tarot's decks. Its cards come from the rules, so the two cannot disagree. */
export const cards: DocumentKind = {
  collection: "cards",
  compile(authored, { file, id, pack, slug }, { stamp }) {
    const { deck, ...data } = parseAs(DeckSource, authored, file);
    const img = CARD_BACKS[deck];
    const embedded = CARDS[deck].map((card, index) => {
      const [_id, name] = [documentId(`${pack.name}/${slug}`, card), nameOf(card)];
      return {
        _id,
        _key: `!cards.cards!${id}.${_id}`,
        ...stamp,
        name,
        type: "base",
        description: "",
        suit: suitOf(card) ?? "major",
        value: valueOf(card),
        faces: [{ name, img: faceOf({ id: card, reversed: false }).img, text: "" }],
        face: null,
        back: { name: "", img, text: "" },
        drawn: false,
        sort: sortAt(index),
        ...SIZE,
      };
    });
    return { ...data, type: "deck", img, cards: embedded, sort: 0, ...SIZE };
  },
};
