import { text } from "../fields.ts";

/** `snapshot` is the action as it began, as JSON. It points to the home from which the card is drawn. */
const schema = () => ({ snapshot: text() });

export class CardModel extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
