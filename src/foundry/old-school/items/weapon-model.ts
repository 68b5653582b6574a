import { parseFormula } from "../../../rules/common/formula.ts";
import type { Weapon } from "../../../rules/old-school/items.ts";
import { count, flag, group, text } from "../../common/fields.ts";
import { bonus } from "../body-schema.ts";
import { carriedSchema } from "./carried-schema.ts";

const schema = () => ({
  ...carriedSchema(),
  damage: text("1d6"),
  melee: flag(true),
  missile: flag(),
  range: group({ short: count(), medium: count(), long: count() }),
  bonus: bonus(),
  slow: flag(),
  twoHanded: flag(),
  blunt: flag(),
  reload: flag(),
  ammunition: text(),
  spent: flag(),
  undeadOnly: flag(),
});

type Schema = ReturnType<typeof schema>;

export class WeaponModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  /** A copy of the stored data. The return type is what holds this schema to the rules' own idea of it. */
  get rules(): Weapon {
    return this.toObject();
  }

  /** For the pack compiler. */
  static contentProblems({ damage }: Weapon): string[] {
    return parseFormula(damage) ? [] : ["system.damage cannot be rolled"];
  }
}
