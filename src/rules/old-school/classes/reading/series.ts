import { say, type Text } from "../../../common/text.ts";
import { MAX_LEVEL } from "../../class.ts";
import { fits } from "./cells.ts";
import type { Heading } from "./column-names.ts";
import type { Grid } from "./grid.ts";
import { keyOf } from "./headers.ts";
import type { Line } from "./lines.ts";
import { TableProblem, type Place } from "./problems.ts";
import type { SideTable, Tables } from "./tables.ts";

/** One column from top to bottom, with a cell for each level, whichever table it came from. */
export type Series = { heading: Heading; cells: Cell[] };
export type Cell = Place & { level: number; cell: string };

export type Gathered = { levels: number[]; series: Series[]; notes: Text[]; below: Line[] };

function levelColumn({ headings }: Grid): { at: number; column: string } {
  const at = headings.findIndex(({ kind }) => kind === "level");
  return { at, column: headings[at]?.name ?? "" };
}

/** They count up from 0 or 1. */
function levelsOf(grid: Grid): number[] {
  const { at, column } = levelColumn(grid);
  const first = Math.min(1, grid.rows[0]?.from ?? 1);
  return grid.rows.map(({ row, from, to, cells }, index) => {
    const [wanted, cell] = [first + index, cells[at] ?? ""];
    if (from < wanted) throw new TableProblem("levelRepeated", { row, column, wanted: from });
    if (from > wanted) throw new TableProblem("levelMissing", { row, column, wanted, cell });
    if (to !== from && to !== Infinity) throw new TableProblem("level", { row, column, cell });
    if (from > MAX_LEVEL) throw new TableProblem("tooManyLevels", { limit: MAX_LEVEL });
    return from;
  });
}

function seriesOf(grid: Grid, levels: number[], isMain: boolean): Series[] {
  const { column } = levelColumn(grid);
  const rows = levels.map((level, index) => {
    const [row, twin] = isMain ? [grid.rows[index]] : grid.rows.filter(({ from, to }) => from <= level && level <= to);
    if (twin) throw new TableProblem("levelRepeated", { row: twin.row, column, wanted: level });
    if (!row) throw new TableProblem("levelUncovered", { row: grid.row, column, wanted: level });
    return { ...row, level };
  });
  return grid.headings
    .map((heading, at) => ({
      heading,
      cells: rows.map(({ row, level, cells }) => ({ row, level, column: heading.name, cell: cells[at] ?? "" })),
    }))
    .filter(({ heading, cells }) => heading.kind !== "level" && (heading.name || cells.some(({ cell }) => cell)));
}

/** Saves and attacks are needed, so a fault in their table is a fault. Any other table may be left out, with a note. */
function fromSide(side: SideTable, levels: number[], taken: Series[]): { series: Series[]; rest: Line[] } | undefined {
  const isNew = (heading: Heading): boolean =>
    heading.kind === "extra" || !taken.some((series) => keyOf(series.heading) === keyOf(heading));
  const isNeeded = side.header.headings.some(
    (heading) => /save|thac0|bonus|hitDice/.test(heading.kind) && isNew(heading),
  );
  try {
    const grid = side.read();
    const series = seriesOf(grid, levels, false);
    const isSound = series.every(
      ({ heading, cells }) => isNew(heading) && cells.every(({ cell }) => !cell || fits(heading, cell)),
    );
    return isNeeded || isSound
      ? { series: series.filter(({ heading }) => isNew(heading)), rest: grid.rest }
      : undefined;
  } catch (error) {
    if (isNeeded || !(error instanceof TableProblem)) throw error;
    return undefined;
  }
}

export function gather({ main, sides }: Tables): Gathered {
  const levels = levelsOf(main);
  const gathered: Gathered = { levels, series: seriesOf(main, levels, true), notes: [], below: main.rest };
  for (const side of sides) {
    const found = fromSide(side, levels, gathered.series);
    if (!found) gathered.notes.push(say("PRIMROSE.ClassTable.Note.leftOut", { row: side.header.line.row }));
    gathered.series.push(...(found?.series ?? []));
    gathered.below = [...gathered.below, ...(found?.rest ?? [])];
  }
  return gathered;
}

/** A blank cell repeats the one above. With none above it is `first`, or else a fault. */
export function repeated<Value>({ cells }: Series, read: (cell: Cell) => Value, first?: Value): Value[] {
  let above: Cell | undefined;
  return cells.map((cell) => {
    above = cell.cell ? cell : above;
    if (above) return read({ ...cell, cell: above.cell });
    if (first === undefined) throw new TableProblem("blank", cell);
    return first;
  });
}
