import type { Augment } from "../../../rules/tarot/augments/augment.ts";
import { EFFECTS, type Effect } from "../../../rules/tarot/effects.ts";
import { count, flag, group, html, oneOf, text, whole } from "../../common/fields.ts";

const schema = () => ({
  slug: text(),
  description: html(),
  summary: text(),
  most: whole(1, { min: 1 }),
  hands: count(),
  slots: count(),
  surcharge: count(),
  motif: text(),
  costsResolve: flag(),
  effect: oneOf<Effect | "">(["", ...EFFECTS], ""),
  does: group({
    interface: flag(),
    beacon: flag(),
    ejects: flag(),
    deluxe: flag(),
    drone: flag(),
    sheath: flag(),
    port: flag(),
    plating: flag(),
    explodes: flag(),
    cipher: flag(),
    shatters: flag(),
    voiced: flag(),
    close: flag(),
  }),
  notches: count(),
  holds: group({ id: text(), name: text() }),
  fired: flag(),
  firedAt: whole(0, {}),
});

type Schema = ReturnType<typeof schema>;

export class AugmentModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  /** A copy of the stored data. The return type is what holds this schema to the rules' own idea of it. */
  get rules(): Augment {
    return this.toObject();
  }
}
