import { fits, levelsIn } from "./cells.ts";
import { headingsOf, isFamiliar, meaningOf } from "./column-names.ts";
import { knownAmong, MAX_COLUMNS } from "./headers.ts";
import { singleCells, type Line } from "./lines.ts";

/** Some web pages paste with every cell on a line of its own. Counting the column names makes rows of them again. */

type Cell = { row: number; cell: string };
/** `score` counts the cells that make sense where they land. */
type Table = { lines: Line[]; score: number; start: number; end: number };

const MAX_TABLES = 10;
const SPANNING = /^(saving throws?|saves|spells|spell slots|spells per day)$/i;

function lineOf(cells: Cell[]): Line {
  return { row: cells[0]?.row ?? 0, cells: cells.map(({ cell }) => cell) };
}

/** Rows under those names from `from`, for as long as their levels count up. */
function rowsUnder(names: Cell[], levelAt: number, cells: Cell[], from: number): Omit<Table, "start"> {
  const rows: Line[] = [];
  let [end, last] = [from, -1];
  const take = (): void => {
    rows.push(lineOf(cells.slice(end, end + names.length)));
    end += names.length;
  };
  for (;;) {
    const levels = levelsIn(cells[end + levelAt]?.cell ?? "");
    if (!levels || (last >= 0 && levels.from !== last + 1)) break;
    take();
    last = levels.to;
  }
  const headings = rows.length ? headingsOf(lineOf(names).cells) : [];
  const sound = rows.flatMap((row) =>
    headings.filter((heading, at) => !!row.cells[at] && fits(heading, row.cells[at])),
  );
  // Figures that are left over mean that a cell is astray, so they make a row too, to be refused.
  if (/^[-+\d]\S*( \S*\d\S*)?$/.test(cells[end]?.cell ?? "")) take();
  return { lines: [lineOf(names), ...rows], score: knownAmong(sound), end };
}

/** "Saving Throws" and "Spells" may stand among the names, before the columns that they span. */
function withoutSpanning(names: Cell[]): Cell[] {
  const at = names.findIndex(({ cell }) => /^sav/i.test(cell) && SPANNING.test(cell));
  const spansSaves = at >= 0 && names.slice(at + 2).some(({ cell }) => meaningOf(cell).kind === "save");
  return spansSaves ? names.toSpliced(at, SPANNING.test(names[at + 1]?.cell ?? "") ? 2 : 1) : names;
}

/** Spell levels name columns too, so the names end wherever that makes the most sense of what follows. */
function tableAt(cells: Cell[], from: number, levelAt: number): Table | undefined {
  const isName = (cell = ""): boolean => !!cell && (!/^[-+\d]/.test(cell) || meaningOf(cell).kind === "spell");
  let [first, last] = [levelAt, levelAt];
  while (first > Math.max(from, levelAt - MAX_COLUMNS / 2) && isFamiliar(cells[first - 1]?.cell ?? "")) first--;
  while (last < levelAt + MAX_COLUMNS / 2 && isName(cells[last + 1]?.cell)) last++;

  let best: Table | undefined;
  for (let start = first; start <= levelAt; start++) {
    for (let end = levelAt + 1; end <= last + 1; end++) {
      const names = withoutSpanning(cells.slice(start, end));
      const table = rowsUnder(
        names,
        names.findIndex((name) => name === cells[levelAt]),
        cells,
        end,
      );
      if (names.length > 1 && table.score > (best?.score ?? 0)) best = { ...table, start };
    }
  }
  return best;
}

function regrouped(cells: Cell[]): { lines: Line[]; score: number } {
  const parts: Line[][] = [];
  const singly = (some: Cell[]): Line[] => some.filter(({ cell }) => cell).map((cell) => lineOf([cell]));
  const isLevel = (cell: string): boolean => /l[ve]/i.test(cell) && meaningOf(cell).kind === "level";
  const starts = cells.flatMap(({ cell }, index) => (isLevel(cell) ? [index] : []));
  let [done, score] = [0, 0];
  for (const levelAt of starts.slice(0, MAX_TABLES)) {
    const table = levelAt >= done && tableAt(cells, done, levelAt);
    if (!table) continue;
    parts.push(singly(cells.slice(done, table.start)), table.lines);
    [done, score] = [table.end, score + table.score];
  }
  return { lines: score ? [...parts, singly(cells.slice(done))].flat() : [], score };
}

/** An empty line is either spacing or an empty cell, whichever makes more sense. */
export function stackedLines(text: string): Line[] {
  const cells = singleCells(text);
  const [spaced, withBlanks] = [regrouped(cells.filter(({ cell }) => cell)), regrouped(cells)];
  return withBlanks.score >= spaced.score ? withBlanks.lines : spaced.lines;
}
