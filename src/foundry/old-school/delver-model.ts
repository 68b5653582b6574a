import { SCORE_RANGE } from "../../rules/old-school/abilities.ts";
import { MAX_LEVEL } from "../../rules/old-school/class.ts";
import type { Delver } from "../../rules/old-school/delver.ts";
import { describeEdit } from "../../rules/old-school/edits.ts";
import { keptRollsField } from "../common/builder/kept-rolls-schema.ts";
import { characterToken } from "../common/character-token.ts";
import { decimal, flag, group, presenceSchema, text, whole } from "../common/fields.ts";
import { recordHandEdit } from "../common/hand-edits.ts";
import { bodySchema, eachAbility } from "./body-schema.ts";
import { trimCountedCoin } from "./counted-coin.ts";

const schema = () => ({
  ...bodySchema(),
  keptRolls: keptRollsField(),
  abilities: group(eachAbility(() => whole(10, SCORE_RANGE))),
  level: whole(1, { min: 0, max: MAX_LEVEL }),
  xp: decimal(0, { min: 0 }),
  languages: text(),
  ...presenceSchema(),
  employer: text(),
  heirTo: text(),
  service: group({
    wage: decimal(0, { min: 0 }),
    share: whole(50, { min: 0, max: 100 }),
    loyalty: whole(0, {}),
    paidUntil: whole(0, {}),
  }),
  archived: flag(),
});

type Schema = ReturnType<typeof schema>;
type Base = foundry.abstract.TypeDataModel<Schema, Actor.Implementation>;

export class DelverModel extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  /** A copy of the stored data. The return type is what holds this schema to the rules' own idea of it. */
  get rules(): Delver {
    return this.toObject();
  }

  protected override async _preCreate(...args: Parameters<Base["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    const prototypeToken = characterToken("hp");
    this.parent.updateSource({ prototypeToken });
    return undefined;
  }

  protected override async _preUpdate(...args: Parameters<Base["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...args)) === false) return false;
    trimCountedCoin(this.parent, args[0]);
    recordHandEdit(this.parent, args[0], (system) => new DelverModel(system, { strict: false }).rules, describeEdit);
    return undefined;
  }
}
