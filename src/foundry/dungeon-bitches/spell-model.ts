import { DURATIONS } from "../../rules/dungeon-bitches/spell.ts";
import { flag, html, oneOf, text } from "../common/fields.ts";

const schema = () => ({
  slug: text(),
  summary: text(),
  description: html(),
  duration: oneOf(DURATIONS, "temporary"),
  ensnares: flag(),
  researched: flag(),
});

type Schema = ReturnType<typeof schema>;

export class SpellModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}
