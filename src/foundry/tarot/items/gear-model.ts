import { CARRIED_AT, ERAS, GEAR_KINDS, TIERS, type Gear } from "../../../rules/tarot/items.ts";
import { TRAITS } from "../../../rules/tarot/traits.ts";
import { FRAME_IDS } from "../../../rules/tarot/weapons/traits.ts";
import { count, flag, group, html, list, oneOf, text, texts, whole } from "../../common/fields.ts";

const schema = () => ({
  slug: text(),
  description: html(),
  kind: oneOf(GEAR_KINDS, ""),
  tier: oneOf(TIERS, "common"),
  at: oneOf(CARRIED_AT, "pack"),
  quantity: count(1),
  slots: count(1),
  bundle: whole(1, { min: 1 }),
  notches: count(),
  durability: count(2),
  traits: texts(),
  uses: text(),
  lit: flag(),
  flickers: group({ value: count(), max: count() }),
  era: oneOf<Gear["era"]>(["", ...ERAS], ""),
  frame: oneOf<Gear["frame"]>(["", ...FRAME_IDS], ""),
  charge: group({ fired: count(), rammed: count(), deal: text() }),
  wet: flag(),
  fittings: list({ id: text(), item: text() }),
});

type Schema = ReturnType<typeof schema>;

export class WormGearModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  /** A copy of the stored data. The return type is what holds this schema to the rules' own idea of it. */
  get rules(): Gear {
    return this.toObject();
  }

  /** For the pack compiler. The schema takes any trait, so that one from a later release does not lose a GM her Item. */
  static contentProblems({ traits }: Gear): string[] {
    return traits.flatMap((trait) => (TRAITS.some((known) => known === trait) ? [] : [`"${trait}" is not a trait`]));
  }
}
