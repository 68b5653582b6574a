import * as v from "valibot";
import { wholeNumber } from "../../../common/input.ts";
import type { Answers } from "./answers.ts";
import { BASE_CLASSES } from "./references.ts";
import { levelTableOf, survey, type LevelTable } from "./survey.ts";

const answersSchema = v.strictObject({
  xp: v.optional(v.array(wholeNumber(0, 1e9))),
  hitDie: v.optional(wholeNumber(2, 100)),
  fixedHitPoints: v.optional(wholeNumber(0, 10)),
  attacksAs: v.optional(v.picklist(BASE_CLASSES)),
  savesAs: v.optional(v.picklist(BASE_CLASSES)),
});

/**
 * Reads a class's level table, as people paste it and spreadsheets save it. `answers` stands in for absent columns.
 * Throws an Error that names the row and column of what it cannot read, or the column that it needs.
 */
export function readClassTable(text: string, answers: Answers = {}): LevelTable {
  if (!v.is(v.string(), text)) throw new TypeError("readClassTable needs the table's text, as a string.");
  const checked = v.safeParse(answersSchema, answers);
  if (checked.success) return levelTableOf(survey(text), checked.output);
  const [issue] = checked.issues;
  throw new TypeError(`readClassTable cannot use ${v.getDotPath(issue) ?? "those answers"}: ${issue.message}`);
}
