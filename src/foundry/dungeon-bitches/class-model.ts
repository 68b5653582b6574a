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

export class ClassModel extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  /** For the pack compiler. */
  static contentProblems(system: BitchClass): string[] {
    return classProblems(system).map((part) => `system.${part} would not make a legal character`);
  }
}
