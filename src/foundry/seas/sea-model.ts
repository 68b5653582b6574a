import { MAX_SIDES } from "../../rules/common/formula.ts";
import { seaProblems } from "../../rules/seas/sea-problems.ts";
import { OUTCOMES, PERILS, TIMES, type Sea } from "../../rules/seas/sea.ts";
import { decimal, flag, group, html, list, oneOf, text, texts, whole } from "../common/fields.ts";

const schema = () => ({
  slug: text(),
  epithet: text(),
  description: html(),
  /** The path of a wide picture, which heads the vessel's sheet. */
  picture: text(),
  healing: decimal(1, { min: 0.25, max: 10 }),
  fishing: group({ factor: decimal(1, { min: 0, max: 10 }), table: text(), good: text() }),
  goods: texts(),
  checks: list({
    id: text(),
    name: text(),
    when: oneOf(TIMES, "day"),
    needsSearch: flag(),
    chance: whole(1, { min: 1, max: MAX_SIDES }),
    sides: whole(6, { min: 1, max: MAX_SIDES }),
    searchSides: whole(0, { min: 0, max: MAX_SIDES }),
    cumulative: flag(),
    outcome: oneOf(OUTCOMES, "text"),
    text: text(),
    subject: text(),
    number: text("1"),
    secret: flag(),
    halts: flag(true),
  }),
  peril: oneOf(PERILS, ""),
});

type Schema = ReturnType<typeof schema>;

export class SeaModel extends foundry.abstract.TypeDataModel<Schema, Item.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  static contentProblems(system: Sea): string[] {
    return seaProblems(system);
  }

  /** A copy of the stored data. The return type is what holds this schema to the rules' own idea of it. */
  get rules(): Sea {
    return this.toObject();
  }
}
