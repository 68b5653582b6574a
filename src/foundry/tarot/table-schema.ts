import { PLACES } from "../../rules/tarot/decks.ts";
import { flag, list, oneOf, text, texts } from "../common/fields.ts";
import { challengeField } from "./challenge/challenge-schema.ts";
import { crawlField } from "./crawl/crawl-schema.ts";

/** What this game keeps on the Table. */
export const tarotTableSchema = () => ({
  crawl: crawlField(),
  cards: list({ id: text(), reversed: flag(), place: oneOf(PLACES, "discard"), holder: text(), seenBy: texts() }),
  challenge: challengeField(),
});
