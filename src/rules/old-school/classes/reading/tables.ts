import { headingsOf, namesAmong } from "./column-names.ts";
import { gridOf, type Grid } from "./grid.ts";
import { checkHeader, headersIn, keyOf, knownAmong, type Header } from "./headers.ts";
import { delimitedLines, DELIMITERS, looksLikeFigures, spacedLines, wordsOf, type Line } from "./lines.ts";
import { stackedLines } from "./one-per-line.ts";
import { TableProblem } from "./problems.ts";

/** One way of cutting the text into cells, and the rows of column names that it finds. */
type Dress = { lines: Line[]; isSpaced: boolean; headers: Header[]; between: string };

/** A table other than the level table. It is read only on demand, since it may be none of our business. */
export type SideTable = { header: Header; lines: Line[]; read: () => Grid };

/** `prose` gives the words of lines that are in no table. */
export type Tables = { main: Grid; sides: SideTable[]; above: Line[]; prose: (line: Line) => string };

const MAX_TABLES = 20;

function dressesOf(text: string): (() => Dress)[] {
  const dress = (lines: Line[], isSpaced: boolean, between = " "): Dress => {
    return { lines, isSpaced, between, headers: headersIn(lines, isSpaced).slice(0, MAX_TABLES) };
  };
  const delimited = DELIMITERS.filter((delimiter) => text.includes(delimiter)).map(
    (delimiter) => () => dress(delimitedLines(text, delimiter), false, /[,;]/.test(delimiter) ? `${delimiter} ` : " "),
  );
  return [...delimited, () => dress(stackedLines(text), false), () => dress(spacedLines(text), true)];
}

/** The level table is the one with XP, or else the one with the most columns that mean something. */
function weightOf({ headings }: Header): number {
  return knownAmong(headings) + (headings.some(({ kind }) => kind === "xp") ? 100 : 0);
}

function whyNoTable(text: string): TableProblem {
  const lines = spacedLines(text).slice(0, 500);
  for (const [index, line] of lines.entries()) {
    const [words, next] = [wordsOf(line).slice(0, 300), lines[index + 1]];
    const { row } = line;
    if (/(level|lvl)(xp|exp)/i.test(words)) return new TableProblem("runTogether", { row, column: "Level" });
    const headings = headingsOf(namesAmong(words.replace(/[,;|"]/g, " ")));
    const named = headings.filter(({ kind }) => kind !== "spell");
    const hasRows = next && looksLikeFigures({ row, cells: next.cells.join("").split(/[,;|]/) });
    if (hasRows && knownAmong(named) > 2 && !named.some(({ kind }) => kind === "level")) {
      return new TableProblem("noLevel", { row });
    }
  }
  return new TableProblem("noTable");
}

/** Spaces find names in any line, so they have to find clearly more than a real delimiter does. */
function bestDress(text: string): { dress: Dress; main: Header } {
  const found = dressesOf(text).flatMap((make) => {
    const dress = make();
    return dress.headers.map((main) => ({ dress, main, weight: weightOf(main) - (dress.isSpaced ? 2.5 : 0) }));
  });
  const [best] = found.filter(({ main }) => knownAmong(main.headings) > 1).sort((a, b) => b.weight - a.weight);
  if (!best) throw whyNoTable(text);
  return best;
}

export function tablesIn(text: string): Tables {
  const { dress, main } = bestDress(text);
  const { lines, isSpaced, headers, between } = dress;
  const bodyOf = (header: Header): Line[] =>
    lines.slice(header.index + header.height, headers[headers.indexOf(header) + 1]?.index);
  const read = (header: Header, body: Line[]): Grid => {
    checkHeader(header);
    return gridOf(header, body, isSpaced);
  };
  // A page break repeats the names.
  const shapeOf = ({ headings }: Header): string => headings.map(keyOf).join();
  const pages = headers.filter((header) => shapeOf(header) === shapeOf(main));
  const sides = headers
    .filter((header) => !pages.includes(header))
    .map((header) => ({ header, lines: bodyOf(header), read: () => read(header, bodyOf(header)) }));
  const rival = sides.find(({ header }) => header.headings.some(({ kind }) => kind === "xp"));
  if (rival) throw new TableProblem("secondClass", { row: Math.max(rival.header.line.row, main.line.row) });
  const above = lines.slice(0, headers[0]?.index);
  return { main: read(main, pages.flatMap(bodyOf)), sides, above, prose: (line) => wordsOf(line, between) };
}
