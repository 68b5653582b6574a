import { MAX_LORE, MAX_RESOLVE, type Adventurer } from "../../rules/tarot/adventurer.ts";
import { describeEdit } from "../../rules/tarot/edits.ts";
import { keptRollsField } from "../common/builder/kept-rolls-schema.ts";
import { characterToken } from "../common/character-token.ts";
import { count, decimal, flag, group, list, presenceSchema, text, texts, whole } from "../common/fields.ts";
import { recordHandEdit } from "../common/hand-edits.ts";
import { personSchema } from "./person-schema.ts";

const schema = () => ({
  ...personSchema(),
  ...presenceSchema(),
  kith: text(),
  kin: text(),
  motifs: texts(),
  resolve: group({ value: whole(MAX_RESOLVE, { min: 0, max: MAX_RESOLVE }) }),
  lore: group({ value: whole(MAX_LORE, { min: 0, max: MAX_LORE }) }),
  bonds: list({ id: text(), uuid: text(), name: text(), kind: text(), charged: flag() }),
  gold: count(),
  xp: count(),
  spareXp: decimal(0, { min: 0 }),
  quest: text(),
  concentration: text(),
  keptRolls: keptRollsField(),
  conditions: group({ stressed: flag(), staggered: flag(), injured: flag(), deathsDoor: flag(), dead: flag() }),
});

type Schema = ReturnType<typeof schema>;
type Base = foundry.abstract.TypeDataModel<Schema, Actor.Implementation>;

export class AdventurerModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  /** A copy of the stored data. The return type is what holds this schema to the rules' own idea of it. */
  get rules(): Adventurer {
    return this.toObject();
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    // A token bar needs a maximum.
    Object.assign(this.resolve, { max: MAX_RESOLVE });
  }

  protected override async _preCreate(...args: Parameters<Base["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    this.parent.updateSource({ prototypeToken: characterToken("resolve") });
    return undefined;
  }

  protected override async _preUpdate(...args: Parameters<Base["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...args)) === false) return false;
    recordHandEdit(
      this.parent,
      args[0],
      (system) => new AdventurerModel(system, { strict: false }).rules,
      describeEdit,
    );
    return undefined;
  }
}
