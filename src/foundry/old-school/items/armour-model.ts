import { ARMOUR_KINDS, type Armour } from "../../../rules/old-school/items.ts";
import { count, oneOf } from "../../common/fields.ts";
import { bonus } from "../body-schema.ts";
import { carriedSchema } from "./carried-schema.ts";

const schema = () => ({
  ...carriedSchema(),
  kind: oneOf(ARMOUR_KINDS, "leather"),
  protection: count(2),
  bonus: bonus(),
});

type Schema = ReturnType<typeof schema>;

export class ArmourModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  /** A copy of the stored data. The return type is what holds this schema to the rules' own idea of it. */
  get rules(): Armour {
    return this.toObject();
  }
}
