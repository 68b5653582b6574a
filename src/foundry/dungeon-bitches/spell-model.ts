import { DURATIONS } from "../../rules/dungeon-bitches/spell.ts";
import { flag, html, oneOf, text } from "../common/fields.ts";
import { settleIn } from "./items/slugs.ts";

const schema = () => ({
  slug: text(),
  summary: text(),
  description: html(),
  duration: oneOf(DURATIONS, "temporary"),
  ensnares: flag(),
  researched: flag(),
});

type Schema = ReturnType<typeof schema>;
type Base = foundry.abstract.TypeDataModel<Schema, Item.Implementation>;

export class SpellModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  protected override async _preCreate(...args: Parameters<Base["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    settleIn(this.parent, args[1]);
    return undefined;
  }
}
