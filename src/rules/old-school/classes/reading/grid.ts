import { MAX_LEVEL } from "../../class.ts";
import { fits, levelsIn } from "./cells.ts";
import type { Heading } from "./column-names.ts";
import type { Header } from "./headers.ts";
import { filled, looksLikeFigures, wordsOf, type Line } from "./lines.ts";
import { TableProblem } from "./problems.ts";
import { isBelievable, isWorse, spacedCells, type Cells } from "./spaced-row.ts";

/** A table's rows, with one cell for each column. `rest` is the lines among and under them that are no rows. */
export type Grid = { row: number; headings: Heading[]; rows: GridRow[]; rest: Line[] };
export type GridRow = { row: number; from: number; to: number; cells: string[]; isShort: boolean };

const MAX_ROW_LENGTH = 2000;

function allFit(headings: Heading[], cells: Cells): boolean {
  return cells.every((cell, column) => !cell || (!!headings[column]?.name && fits(headings[column], cell)));
}

/** In a row typed with commas, `2,000` is two cells. */
function withThousandsJoined(headings: Heading[], cells: string[]): string[] {
  const at = headings.findIndex(({ kind }) => kind === "xp");
  const [xp = "", next = ""] = cells.slice(at);
  const isSplit = at >= 0 && cells.length > headings.length && /^\d[\d,]*$/.test(xp) && /^\d{3}$/.test(next);
  return isSplit ? withThousandsJoined(headings, cells.toSpliced(at, 2, `${xp},${next}`)) : cells;
}

/** Tabs that were pressed until the columns lined up leave empty cells that mean nothing. */
function closedUp(headings: Heading[], line: Line): Cells | undefined {
  const cells = filled(line);
  if (cells.length !== headings.filter(({ name }) => name).length) return undefined;
  const closed = headings.map(({ name }) => (name ? cells.shift() : ""));
  return allFit(headings, closed) ? closed : undefined;
}

function delimitedCells({ headings }: Header, line: Line, above: string[]): Cells {
  const given = withThousandsJoined(headings, line.cells);
  const cells = (!allFit(headings, given) && closedUp(headings, line)) || given;
  const { row } = line;
  const surplus = cells.slice(headings.length).find(Boolean);
  if (surplus) throw new TableProblem("tooMany", { row, column: headings.at(-1)?.name ?? "", cell: surplus });
  if (isBelievable(headings, cells, above) || !allFit(headings, cells.slice(0, 1))) return cells;
  throw new TableProblem("tooFew", { row, column: headings[cells.length]?.name ?? "" });
}

function rowOf(header: Header, line: Line, isSpaced: boolean, above: string[]): GridRow {
  const { headings } = header;
  const levelAt = headings.findIndex(({ kind }) => kind === "level");
  const place = { row: line.row, column: headings[levelAt]?.name ?? "" };
  if (line.cells.join("").length > MAX_ROW_LENGTH)
    throw new TableProblem("rowTooLong", { ...place, limit: MAX_ROW_LENGTH });
  const cells = (isSpaced ? spacedCells : delimitedCells)(header, line, above);
  const cell = cells[levelAt] ?? "";
  const levels = levelsIn(cell);
  if (!levels) throw new TableProblem(filled(line).length === 1 ? "runTogether" : "level", { ...place, cell });
  const isShort = headings.some(({ kind }, column) => kind !== "extra" && cells[column] === undefined);
  return { row: line.row, ...levels, cells: headings.map((_, column) => cells[column] ?? ""), isShort };
}

/** A short row that is better than the next one has slid to the left. */
function checkShortRow(headings: Heading[], short: GridRow | undefined, next: GridRow): void {
  const slid =
    short?.isShort && headings.find((heading, at) => isWorse(heading, next.cells[at] ?? "", short.cells[at] ?? ""));
  if (slid) throw new TableProblem("tooFew", { row: short.row, column: slid.name });
}

/** Whether a line has to be a row. Right under one, any figures do. Past a footnote, only the next level does. */
function isRow(
  { headings }: Header,
  line: Line,
  isSpaced: boolean,
  last: GridRow | undefined,
  isUnbroken: boolean,
): boolean {
  const levelAt = headings.findIndex(({ kind }) => kind === "level");
  const words = wordsOf(line).split(" ");
  const cell = (isSpaced ? words : line.cells)[levelAt] ?? "";
  const level = levelsIn(cell)?.from;
  const isNext = level !== undefined && (!last || level === last.to + 1);
  const hasFigures = looksLikeFigures(line);
  if (isUnbroken) return hasFigures || (isNext && words.length > 1) || !last;
  return hasFigures && (isNext || (level ?? 0) > (last?.to ?? 0) || words.length >= headings.length);
}

export function gridOf(header: Header, lines: Line[], isSpaced: boolean): Grid {
  const grid: Grid = { row: header.line.row, headings: header.headings, rows: [], rest: [] };
  let [above, isUnbroken] = [header.headings.map(() => ""), true];
  for (const line of lines) {
    isUnbroken = isRow(header, line, isSpaced, grid.rows.at(-1), isUnbroken);
    if (!isUnbroken) grid.rest.push(line);
    else {
      const row = rowOf(header, line, isSpaced, above);
      checkShortRow(header.headings, grid.rows.at(-1), row);
      above = row.cells.map((cell, column) => cell || (above[column] ?? ""));
      grid.rows.push(row);
      if (grid.rows.length > MAX_LEVEL) throw new TableProblem("tooManyLevels", { limit: MAX_LEVEL });
    }
  }
  return grid;
}
