import { ABILITIES } from "../../../rules/old-school/abilities.ts";
import {
  ARMOUR_RIGHTS,
  COLUMN_ROLLS,
  TRAITS,
  WEAPON_RIGHTS,
  type DelverClass,
} from "../../../rules/old-school/class.ts";
import { classProblems } from "../../../rules/old-school/classes/problems.ts";
import { count, flag, group, html, list, oneOf, text, texts, whole, wholes } from "../../common/fields.ts";
import { eachAbility, eachSave } from "../body-schema.ts";

const schema = () => ({
  slug: text(),
  description: html(),
  requirements: group(eachAbility(count)),
  primes: new foundry.data.fields.ArrayField(oneOf(ABILITIES, "str")),
  xpBonuses: list({ percent: count(), needs: group(eachAbility(count)) }),
  armour: oneOf(ARMOUR_RIGHTS, "any"),
  shield: flag(true),
  weapons: oneOf(WEAPON_RIGHTS, "any"),
  weaponList: texts(),
  like: text(),
  languages: text(),
  features: list({ level: count(1), name: text(), text: text(), trait: oneOf(TRAITS, ""), amount: whole(0, {}) }),
  columns: list({ name: text(), roll: oneOf(COLUMN_ROLLS, ""), secret: flag() }),
  levels: list({
    level: count(1),
    xp: count(),
    hitDice: text(),
    thac0: whole(19, {}),
    saves: group(eachSave(() => count(20))),
    spells: wholes({ min: 0 }),
    extras: texts(),
  }),
});

type Schema = ReturnType<typeof schema>;

export class DelverClassModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  /** For the pack compiler. */
  static contentProblems(system: DelverClass): string[] {
    return classProblems(system).map((problem) => `the level table fails ${JSON.stringify(problem)}`);
  }

  /** A copy of the stored data. The return type is what holds this schema to the rules' own idea of it. */
  get rules(): DelverClass {
    return this.toObject();
  }
}
