import { PLACES } from "../../rules/tarot/decks.ts";
import { flag, group, list, oneOf, text, texts } from "../common/fields.ts";
import { count } from "./person-schema.ts";

/** What this game keeps on the Table. */
export const tarotTableSchema = () => ({
  cards: list({ id: text(), reversed: flag(), place: oneOf(PLACES, "discard"), holder: text(), seenBy: texts() }),
  challenge: group({ round: count() }),
});
