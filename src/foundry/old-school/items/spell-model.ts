import { REACHES } from "../../../rules/old-school/modifiers.ts";
import { NATURES } from "../../../rules/old-school/natures.ts";
import { SAVES, type Save } from "../../../rules/old-school/saves.ts";
import { MAX_SPELL_LEVEL, type Spell } from "../../../rules/old-school/spells.ts";
import { EFFECTS, ON_SAVE } from "../../../rules/old-school/workings.ts";
import { count, flag, group, html, oneOf, text, whole } from "../../common/fields.ts";
import { bonus } from "../body-schema.ts";

const schema = () => ({
  slug: text(),
  description: html(),
  level: whole(1, { min: 1, max: MAX_SPELL_LEVEL }),
  range: text(),
  duration: text(),
  effect: oneOf(EFFECTS, "none"),
  roll: text("1d6"),
  perLevel: flag(),
  modifier: group({ value: bonus(), applies: oneOf(REACHES, "all"), turns: count() }),
  save: oneOf<Save | "">(["", ...SAVES], ""),
  onSave: oneOf(ON_SAVE, "negates"),
  nature: oneOf(NATURES, "physical"),
  mindAffecting: flag(),
  memorised: count(),
  spent: count(),
});

type Schema = ReturnType<typeof schema>;

export class DelverSpellModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  /** A copy of the stored data. The return type is what holds this schema to the rules' own idea of it. */
  get rules(): Spell {
    return this.toObject();
  }
}
