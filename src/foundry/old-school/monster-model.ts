import { GMS_ONLY } from "../../rules/common/audience.ts";
import type { Note } from "../../rules/common/parts.ts";
import { describeEdit } from "../../rules/old-school/edits.ts";
import { UNARMOURED } from "../../rules/old-school/fighter.ts";
import { MAX_STRIKES, type Monster } from "../../rules/old-school/monster.ts";
import { SAVES, type Save } from "../../rules/old-school/saves.ts";
import { flag, group, list, oneOf, text, whole } from "../common/fields.ts";
import { recordHandEdit } from "../common/hand-edits.ts";
import { bodySchema, bonus, count, eachSave } from "./body-schema.ts";
import { trimCountedCoin } from "./counted-coin.ts";

function describeInPrivate(before: Monster, after: Monster): Note[] {
  return describeEdit(before, after).map((note) => (after.burden ? note : { ...note, audience: GMS_ONLY }));
}

const schema = () => ({
  ...bodySchema(),
  hitDice: text("1"),
  ac: whole(UNARMOURED, { min: -20, max: 20 }),
  overrides: group({ thac0: count(), xp: count(), saves: group(eachSave(count)) }),
  attacks: list({
    id: text(),
    name: text(),
    count: whole(1, { min: 1, max: MAX_STRIKES }),
    damage: text(),
    bonus: bonus(),
    save: oneOf<Save | "">(["", ...SAVES], ""),
    effect: text(),
  }),
  morale: whole(7, { min: 2, max: 12 }),
  movement: count(12),
  appearing: text("1"),
  undead: flag(),
  large: flag(),
  fled: flag(),
  burden: flag(),
  cart: flag(),
  carries: count(2000),
});

type Schema = ReturnType<typeof schema>;
type Base = foundry.abstract.TypeDataModel<Schema, Actor.Implementation>;

export class MonsterModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  /** A copy of the stored data. The return type is what holds this schema to the rules' own idea of it. */
  get rules(): Monster {
    return this.toObject();
  }

  protected override async _preCreate(...args: Parameters<Base["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    this.parent.updateSource({ prototypeToken: { bar1: { attribute: "hp" } } });
    return undefined;
  }

  protected override async _preUpdate(...args: Parameters<Base["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...args)) === false) return false;
    trimCountedCoin(this.parent, args[0]);
    recordHandEdit(
      this.parent,
      args[0],
      (system) => new MonsterModel(system, { strict: false }).rules,
      describeInPrivate,
    );
    return undefined;
  }
}
