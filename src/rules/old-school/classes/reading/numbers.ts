import { PIVOT } from "../../fighter.ts";
import { SAVES, savesFrom, type Saves } from "../../saves.ts";
import { parseClassDice } from "../hit-points.ts";
import { attackIn, diceIn, isNone, saveIn, savesIn, slotIn, slotsIn, xpIn } from "./cells.ts";
import { TableProblem, type ProblemName } from "./problems.ts";
import { savesByReference } from "./references.ts";
import { repeated, type Cell, type Series } from "./series.ts";

/** Each of these reads one kind of column into a value for every level. */

function readWith<Value>(problem: ProblemName, read: (cell: string, level: number) => Value | undefined) {
  return (cell: Cell): Value => {
    const value = read(cell.cell, cell.level);
    if (value === undefined) throw new TableProblem(problem, cell);
    return value;
  };
}

/** Levels 0 and 1 may both take no XP. Any other takes more than the last. */
export function xpOf(series: Series): number[] {
  const all = repeated(series, readWith("xp", xpIn), 0);
  for (const [index, cell] of series.cells.entries()) {
    const [before = -1, xp = 0] = [all[index - 1], all[index]];
    if (xp < before || (xp === before && cell.level > 1)) throw new TableProblem("xpFalls", { ...cell, xp, before });
  }
  return all;
}

export function givesNoDie({ cells }: Series): boolean {
  return !cells.some(({ cell }) => diceIn(cell)?.sides);
}

/** A bare `+2` is a running total, unless it is no more than the last, and so must be that level's own. */
export function hitDiceOf(series: Series, die: number | undefined): string[] {
  let last = { count: 0, sides: die, bonus: 0, text: "" };
  let isPerLevel = false;
  return series.cells.map((cell) => {
    if (cell.level === 0 && (!cell.cell || isNone(cell.cell))) return "";
    if (!cell.cell && !last.text) throw new TableProblem("blank", cell);
    if (!cell.cell) return last.text;
    const { count, sides = last.sides, bonus = 0, hasStar } = readWith("hitDice", diceIn)(cell);
    isPerLevel = !count && (isPerLevel || bonus <= last.bonus);
    const dice = { count: count ?? last.count, sides, bonus: isPerLevel ? last.bonus + bonus : bonus };
    const plus = dice.bonus ? `${dice.bonus > 0 ? "+" : ""}${String(dice.bonus)}` : "";
    last = { ...dice, text: `${String(dice.count)}d${String(sides)}${plus}${hasStar ? "*" : ""}` };
    if (!parseClassDice(last.text)) throw new TableProblem("hitDice", cell);
    return last.text;
  });
}

/** Spreadsheets drop a bonus's plus sign. But a THAC0 starts high and a bonus low, so the first cell tells. */
function attackOf(series: Series): number[] {
  const isNamedThac0 = series.heading.kind === "thac0";
  const read = readWith("attack", (cell) => (isNone(cell) && !isNamedThac0 ? { bonus: 0 } : attackIn(cell)));
  const first = repeated(series, read)[0];
  const isBonus = first?.thac0 === undefined && (first?.plain ?? 0) < (isNamedThac0 ? 2 : 10);
  return repeated(series, (cell) => {
    const { thac0, bonus, plain } = read(cell);
    if (plain !== undefined) return isBonus ? PIVOT - plain : plain;
    if (thac0 === undefined) return !isBonus && cell.cell.startsWith("-") ? (bonus ?? 0) : PIVOT - (bonus ?? 0);
    if (thac0 + (bonus ?? 0) !== PIVOT) throw new TableProblem("attackSum", { ...cell, thac0, bonus: bonus ?? 0 });
    return thac0;
  });
}

/** Where a table has a column for each form, they must agree. */
export function thac0Of(series: Series, other: Series | undefined): number[] {
  const [all, others] = [attackOf(series), other && attackOf(other)];
  for (const [index, cell] of other?.cells.entries() ?? []) {
    const [thac0 = 0, again = 0] = [all[index], others?.[index]];
    if (thac0 !== again) throw new TableProblem("attackSum", { ...cell, thac0, bonus: PIVOT - again });
  }
  return all;
}

export function savesByOneColumn(series: Series): Saves[] {
  return repeated(series, readWith("saves", savesIn));
}

/** A reference may stand in a cell that is merged across the five. `otherwise` gives a save that has no column. */
export function savesByColumns(all: Series[], otherwise: Saves[]): Saves[] {
  const references = all[0]?.cells.map(({ cell }) => (savesByReference(cell, 1) ? cell : ""));
  const columns = SAVES.map((save) => {
    const series = all.find(({ heading }) => heading.kind === "save" && heading.save === save);
    if (!series) return otherwise.map((saves) => saves[save]);
    const cells = series.cells.map((cell, index) => ({ ...cell, cell: cell.cell || (references?.[index] ?? "") }));
    const read = readWith("save", (cell, level) => saveIn(cell) ?? savesByReference(cell, level)?.[save]);
    return repeated({ ...series, cells }, read);
  });
  return (references ?? []).map((_, index) => savesFrom(columns.map((column) => column[index] ?? 0)));
}

/** Slots from first-level spells up, with none of the zeroes after the last. */
export function spellsOf(all: Series[], levels: number[]): number[][] {
  const inOneCell = all.find(({ heading }) => heading.kind === "slots");
  const slots = inOneCell ? repeated(inOneCell, readWith("slots", slotsIn), []) : levels.map((): number[] => []);
  return all
    .reduce((rows, series) => {
      const { heading } = series;
      if (heading.kind !== "spell") return rows;
      const column = repeated(series, readWith("slots", slotIn), 0);
      return rows.map((row, index) => {
        const padded = Array.from({ length: Math.max(row.length, heading.spellLevel) }, (_, at) => row[at] ?? 0);
        return padded.with(heading.spellLevel - 1, column[index] ?? 0);
      });
    }, slots)
    .map((row) => row.slice(0, row.findLastIndex(Boolean) + 1));
}
