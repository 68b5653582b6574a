import { SIZES, type Pub } from "../../rules/pubcrawl/pub.ts";
import { list, oneOf, text, whole } from "../common/fields.ts";

const schema = () => ({
  slug: text(),
  epithet: text(),
  description: text(),
  keeper: text(),
  regulars: text(),
  secret: text(),
  drinks: list({ id: text(), name: text(), size: oneOf(SIZES, "tall"), price: whole(1, { min: 0 }), note: text() }),
  situations: text(),
  sidetracks: text(),
  x: whole(50, { min: 0, max: 100 }),
  y: whole(50, { min: 0, max: 100 }),
});

type Schema = ReturnType<typeof schema>;

export class PubModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  /** A copy of the stored data. The return type is what holds this schema to the rules' own idea of it. */
  get rules(): Pub {
    return this.toObject();
  }
}
