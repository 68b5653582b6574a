import { GOOD_EFFECTS, PLACES, SHARES, type Good } from "../../rules/seas/good.ts";
import { count, decimal, flag, group, html, oneOf, text, whole } from "../common/fields.ts";
import { bonus } from "../old-school/body-schema.ts";

const schema = () => ({
  slug: text(),
  description: html(),
  quantity: count(1),
  perSlot: whole(1, { min: 1 }),
  gathered: decimal(0, {}),
  keeps: count(),
  worth: decimal(0, { min: 0 }),
  food: flag(),
  stores: oneOf(PLACES, "hold"),
  byProduct: group({ slug: text(), share: oneOf(SHARES, "each") }),
  effect: oneOf(GOOD_EFFECTS, "none"),
  value: bonus(),
  roll: text("1d6"),
  high: group({ fresh: whole(60, { min: 1 }), kept: whole(10, { min: 1 }), perilous: flag() }),
});

type Schema = ReturnType<typeof schema>;

export class GoodModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  /** A copy of the stored data. The return type is what holds this schema to the rules' own idea of it. */
  get rules(): Good {
    return this.toObject();
  }
}
