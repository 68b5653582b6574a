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

export class SpellModel extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
