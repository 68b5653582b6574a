import { SUITS, type Suit } from "../../../rules/tarot/cards.ts";
import { XP_TO_MASTER, type Talent } from "../../../rules/tarot/items.ts";
import { flag, html, oneOf, text, whole } from "../../common/fields.ts";

const schema = () => ({
  slug: text(),
  description: html(),
  path: oneOf<Suit | "">(["", ...SUITS], ""),
  training: whole(0, { min: 0, max: XP_TO_MASTER }),
  prepaid: whole(0, { min: 0 }),
  wounded: flag(),
  twoHanded: flag(),
  summary: text(),
});

type Schema = ReturnType<typeof schema>;

export class TalentModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  /** A copy of the stored data. The return type is what holds this schema to the rules' own idea of it. */
  get rules(): Talent {
    return this.toObject();
  }
}
