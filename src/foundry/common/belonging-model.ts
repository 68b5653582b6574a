import { html, whole } from "./fields.ts";

const schema = () => ({ quantity: whole(1, { min: 0 }), description: html() });

export class BelongingModel extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
