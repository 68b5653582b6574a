import { GEAR_USES, type Gear } from "../../../rules/old-school/items.ts";
import { count, flag, group, oneOf, text } from "../../common/fields.ts";
import { carriedSchema } from "./carried-schema.ts";

const schema = () => ({
  ...carriedSchema(),
  use: oneOf(GEAR_USES, ""),
  awarded: flag(),
  capacity: count(),
  light: group({ turns: count(), radius: count(), fuel: text() }),
});

type Schema = ReturnType<typeof schema>;

export class GearModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  /** A copy of the stored data. The return type is what holds this schema to the rules' own idea of it. */
  get rules(): Gear {
    return this.toObject();
  }
}
