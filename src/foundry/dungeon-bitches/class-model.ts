import { STAT_RANGE } from "../../rules/dungeon-bitches/character.ts";
import { classProblems, type BitchClass } from "../../rules/dungeon-bitches/class.ts";
import { group, html, text, texts, whole } from "../common/fields.ts";
import { settleIn } from "./items/slugs.ts";

const schema = () => ({
  slug: text(),
  theme: text(),
  description: html(),
  stats: group({
    hard: whole(1, STAT_RANGE),
    soft: whole(1, STAT_RANGE),
    subtle: whole(-1, STAT_RANGE),
    queer: whole(-1, STAT_RANGE),
  }),
  questions: texts(),
  moves: texts(),
  requiredMove: text(),
  sexMove: text(),
});

type Schema = ReturnType<typeof schema>;
type Base = foundry.abstract.TypeDataModel<Schema, Item.Implementation>;

export class ClassModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  /** For the pack compiler. */
  static contentProblems(system: BitchClass): string[] {
    return classProblems(system).map((part) => `system.${part} would not make a legal character`);
  }

  /** A copy of its stored data. The return type is what holds this schema to the rules' own idea of a class. */
  get rules(): BitchClass {
    return this.toObject();
  }

  protected override async _preCreate(...args: Parameters<Base["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    settleIn(this.parent, args[1]);
    return undefined;
  }
}
