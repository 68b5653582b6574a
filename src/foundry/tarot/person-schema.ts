import { SUITS } from "../../rules/tarot/cards.ts";
import { EFFECTS } from "../../rules/tarot/effects.ts";
import { count, group, html, list, oneOf, text, whole } from "../common/fields.ts";

/** A denizen's attributes are not held to 1 to 4. */
const attribute = () => whole(0, { min: -9, max: 20 });

/** What adventurers and denizens have in common. */
export const personSchema = () => ({
  epithet: text(),
  attributes: group({ swords: attribute(), pentacles: attribute(), cups: attribute(), wands: attribute() }),
  effects: list({ id: oneOf(EFFECTS, "curse"), source: text() }),
  modifiers: list({
    id: text(),
    value: whole(0, {}),
    suits: new foundry.data.fields.ArrayField(oneOf(SUITS, "swords")),
    source: text(),
    key: text(),
    start: whole(0, {}),
    length: count(),
  }),
  notes: html(),
  gmNotes: html(),
});
