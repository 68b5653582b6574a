import { EFFECTS, type Effect } from "../../../rules/tarot/effects.ts";
import type { Spell } from "../../../rules/tarot/items.ts";
import { MOST_WOUNDS } from "../../../rules/tarot/wounds.ts";
import { flag, html, oneOf, text, whole } from "../../common/fields.ts";

const schema = () => ({
  slug: text(),
  description: html(),
  summary: text(),
  concentration: flag(),
  wounds: whole(0, { min: 0, max: MOST_WOUNDS }),
  heals: whole(0, { min: 0, max: MOST_WOUNDS }),
  effect: oneOf<Effect | "">(["", ...EFFECTS], ""),
  maleficence: text(),
});

type Schema = ReturnType<typeof schema>;

export class WormSpellModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  /** A copy of the stored data. The return type is what holds this schema to the rules' own idea of it. */
  get rules(): Spell {
    return this.toObject();
  }
}
