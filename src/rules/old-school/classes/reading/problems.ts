import { say, type Phrase } from "../../../common/text.ts";

/** The library has no language file, so the English is here too. A test holds the two together. */
export const PROBLEMS = {
  notText: "That is not plain text. Paste the table, or save it as CSV or TSV.",
  tooLarge: "That is over the limit of {limit} kB. Give only the class and its level table.",
  tooManyLevels: "The table has over {limit} levels, which is the limit.",
  tooManyColumns: "Row {row} has over {limit} columns, which is the limit.",
  noTable: "No level table was found. It needs a row of column names that includes Level, with a row for each level.",
  noLevel: "Row {row}: there is no Level column. Add one, with 1, 2, 3 and so on.",
  secondClass: "Row {row}: a second table with XP starts here. Bring one class at a time.",
  twice: "Row {row}, column {column}: it means the same as column {other}. Rename or remove one.",
  runTogether: "Row {row}, column {column}: the cells run together. Part them with tabs, commas or spaces.",
  tooFew: "Row {row}, column {column}: a cell is missing here or to its left.",
  tooMany: "Row {row}, column {column}: “{cell}” follows the last column. Remove it, or name its column.",
  ambiguous: "Row {row}, column {column}: the cells fit the columns in more than one way. Part them with tabs.",
  misfit: "Row {row}, column {column}: “{cell}” does not belong in that column.",
  blank: "Row {row}, column {column}: the cell is empty, and there is none above it to repeat.",
  rowTooLong: "Row {row} is over the limit of {limit} characters.",
  level: "Row {row}, column {column}: “{cell}” is not a level.",
  levelMissing: "Row {row}, column {column}: level {wanted} is missing, and “{cell}” stands in its place.",
  levelUncovered: "Row {row}, column {column}: level {wanted} is missing from this table.",
  levelRepeated: "Row {row}, column {column}: level {wanted} is given twice.",
  xp: "Row {row}, column {column}: “{cell}” is not a whole number of XP, such as 2,000.",
  xpFalls: "Row {row}, column {column}: level {level} takes {xp} XP, which is no more than the {before} before it.",
  hitDice: "Row {row}, column {column}: “{cell}” is not hit dice, such as 3d6 or 9d6+2*.",
  attack: "Row {row}, column {column}: “{cell}” is neither a THAC0 nor an attack bonus, such as 17 or +2.",
  attackSum: "Row {row}, column {column}: THAC0 {thac0} and a bonus of {bonus} do not add up to 19.",
  save: "Row {row}, column {column}: “{cell}” is not a saving throw from 1 to 20.",
  saves: "Row {row}, column {column}: “{cell}” is neither five saves nor a B/X class and level, such as Fighter 4-6.",
  slots: "Row {row}, column {column}: “{cell}” is not a number of spells.",
  absent: "The table has no column for {columns}. Add what is missing.",
  noDie: "The table does not give the Hit Dice (HD). Add that column, or a line above it such as “Hit Dice: 1d8”.",
  noFixedHitPoints: "The table does not give the Hit Dice (HD) past level 9. Add that column.",
  xpCount: "The table has {levels} levels, and XP was given for {given}.",
};

export type ProblemName = keyof typeof PROBLEMS;
type Values = Record<string, string | number>;

/** Where a cell is: the row of her text or spreadsheet, and the column as she named it. */
export type Place = { row: number; column: string };

const QUOTED_LENGTH = 40;

function shortened(value: string | number): string | number {
  return typeof value === "string" && value.length > QUOTED_LENGTH * 2 ? `${value.slice(0, QUOTED_LENGTH)}…` : value;
}

/** Why a table cannot be read: in English as its `message`, and in any language as its `reason`. */
export class TableProblem extends Error {
  readonly reason: Phrase;

  constructor(name: ProblemName, values: Values = {}) {
    const shown = Object.fromEntries(Object.entries(values).map(([slot, value]) => [slot, shortened(value)]));
    super(PROBLEMS[name].replace(/\{(\w+)\}/g, (_, slot: string) => String(shown[slot])));
    this.reason = say(`PRIMROSE.ClassTable.Problem.${name}`, shown);
  }
}
