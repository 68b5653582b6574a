import { GMS_ONLY } from "../../rules/common/audience.ts";
import type { Note } from "../../rules/common/parts.ts";
import { parseFormula } from "../../rules/common/formula.ts";
import { describeEdit } from "../../rules/old-school/edits.ts";
import { UNARMOURED } from "../../rules/old-school/fighter.ts";
import { parseHitDice } from "../../rules/old-school/hit-dice.ts";
import { AIMS, ARMOUR_RANGE, BRINGS, MAX_STRIKES, type Monster } from "../../rules/old-school/monster.ts";
import { MORALE_RANGE } from "../../rules/old-school/monsters/morale.ts";
import { NATURES } from "../../rules/old-school/natures.ts";
import { SAVES, type Save } from "../../rules/old-school/saves.ts";
import { count, flag, group, list, oneOf, text, whole } from "../common/fields.ts";
import { recordHandEdit } from "../common/hand-edits.ts";
import { bodySchema, bonus, eachSave } from "./body-schema.ts";
import { trimCountedCoin } from "./counted-coin.ts";

function describeInPrivate(before: Monster, after: Monster): Note[] {
  return describeEdit(before, after).map((note) => (after.burden ? note : { ...note, audience: GMS_ONLY }));
}

const schema = () => ({
  ...bodySchema(),
  hitDice: text("1"),
  ac: whole(UNARMOURED, ARMOUR_RANGE),
  overrides: group({ thac0: count(), xp: count(), saves: group(eachSave(count)) }),
  savesAs: group({ slug: text(), name: text(), level: count(1), saves: group(eachSave(count)) }),
  fixedHp: flag(),
  attacks: list({
    id: text(),
    name: text(),
    count: whole(1, { min: 1, max: MAX_STRIKES }),
    damage: text(),
    bonus: bonus(),
    save: oneOf<Save | "">(["", ...SAVES], ""),
    effect: text(),
    aim: oneOf(AIMS, "armour"),
    brings: oneOf(BRINGS, "effect"),
    nature: oneOf(NATURES, "physical"),
  }),
  morale: whole(7, MORALE_RANGE),
  moralePasses: count(),
  movement: count(12),
  appearing: text("1"),
  undead: flag(),
  immune: group({ poison: flag(), pain: flag(), cold: flag(), drowning: flag(), mundane: flag() }),
  halvesMagic: flag(),
  unique: flag(),
  large: flag(),
  slow: flag(),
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

  static contentProblems({ hitDice, appearing, attacks }: Monster): string[] {
    const formulas = [appearing, ...attacks.map(({ damage }) => damage)];
    const ids = new Set(attacks.map(({ id }) => id).filter(Boolean));
    return [
      ...(parseHitDice(hitDice) ? [] : [`the hit dice "${hitDice}" cannot be read`]),
      ...formulas.filter((dice) => dice && !parseFormula(dice)).map((dice) => `"${dice}" cannot be rolled`),
      ...(ids.size < attacks.length ? ["each attack needs an id of its own"] : []),
    ];
  }

  /** A copy of the stored data. The return type is what holds this schema to the rules' own idea of it. */
  get rules(): Monster {
    return this.toObject();
  }

  protected override async _preCreate(...args: Parameters<Base["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    const isChosen = foundry.utils.hasProperty(args[0], "prototypeToken.displayBars");
    const shown = isChosen ? {} : { displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER };
    const linked = this.unique ? { actorLink: true } : {};
    this.parent.updateSource({ prototypeToken: { bar1: { attribute: "hp" }, ...shown, ...linked } });
    return undefined;
  }

  protected override async _preUpdate(...args: Parameters<Base["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...args)) === false) return false;
    trimCountedCoin(this.parent, args[0]);
    this.#followThrough(args[0]);
    recordHandEdit(
      this.parent,
      args[0],
      (system) => new MonsterModel(system, { strict: false }).rules,
      describeInPrivate,
    );
    return undefined;
  }

  /** Saves the GM a second edit: an unhurt monster stays unhurt, and a party's beast is one animal, not a pattern. */
  #followThrough(changes: object): void {
    const { getProperty, hasProperty, setProperty } = foundry.utils;
    const max: unknown = getProperty(changes, "system.hp.max");
    const isByHand = !hasProperty(changes, "flags.primrose");
    if (isByHand && max !== undefined && !hasProperty(changes, "system.hp.value") && this.hp.value === this.hp.max) {
      setProperty(changes, "system.hp.value", max);
    }
    if (getProperty(changes, "system.burden") === true && !this.burden && !this.parent.isToken) {
      setProperty(changes, "prototypeToken.actorLink", true);
    }
    const unique: unknown = getProperty(changes, "system.unique");
    if (typeof unique === "boolean" && unique !== this.unique && !this.parent.isToken) {
      setProperty(changes, "prototypeToken.actorLink", unique || this.burden);
    }
  }
}
