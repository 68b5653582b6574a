import { html, text } from "../../common/fields.ts";

const schema = () => ({
  slug: text(),
  description: html(),
});

type Schema = ReturnType<typeof schema>;

export class WormSpellModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }
}
