import { STAT_RANGE } from "../../rules/dungeon-bitches/character.ts";
import { classProblems, type BitchClass } from "../../rules/dungeon-bitches/class.ts";
import { group, html, text, texts, whole } from "../common/fields.ts";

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
}
