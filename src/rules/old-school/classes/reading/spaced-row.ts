import { attackIn, fits, isNone, saveIn } from "./cells.ts";
import type { Heading } from "./column-names.ts";
import type { Header } from "./headers.ts";
import type { Line } from "./lines.ts";
import { TableProblem } from "./problems.ts";
import { savesByReference } from "./references.ts";

/** Where only spaces part the cells, one cell may be several words, and an empty one leaves no trace. */

/** A row's cells, by column. One that is left out altogether is `undefined`. */
export type Cells = (string | undefined)[];

const MAX_WORDS_IN_A_FIGURE = 5;
const MAX_TRIES = 5000;
const MOST_THAC0_GAIN = 3;

/** The cells that stand under one name each, if the table is lined up. */
function linedUp({ line, headings }: Header, text: string): Cells | undefined {
  const names = line.cells.join("");
  let from = 0;
  const spans = headings.map(({ name }) => {
    const start = names.indexOf(name, from);
    from = start + name.length;
    return { start, end: from };
  });
  const runs = [...text.matchAll(/\S+(?: \S+)*/g)];
  if (runs.length === headings.length) return runs.map(([run]) => run);
  const cells = headings.map(() => "");
  for (const { 0: run, index } of runs) {
    const under = spans.flatMap(({ start, end }, column) =>
      index < end && index + run.length > start ? [column] : [],
    );
    const [column = 0] = under;
    if (under.length !== 1 || cells[column]) return undefined;
    cells[column] = run;
  }
  return runs.length > 1 && spans.every(({ start }) => start >= 0) ? cells : undefined;
}

/** Saves are left out all five together, and spells and other columns from the right. Returns the column after them. */
function afterOmitting(headings: Heading[], column: number): number | undefined {
  const kind = headings[column]?.kind;
  if (kind === "level" || kind === "xp" || (kind === "save" && headings[column - 1]?.kind === kind)) return undefined;
  const end = headings.findIndex((heading, index) => index > column && heading.kind !== kind);
  return end < 0 ? headings.length : end;
}

export function isWorse({ kind }: Heading, cell: string, above: string): boolean {
  if (kind === "save") return (saveIn(cell) ?? 0) > (saveIn(above) ?? Infinity);
  return kind === "thac0" && (attackIn(cell)?.plain ?? 0) > (attackIn(above)?.plain ?? Infinity);
}

/** With no THAC0 and new saves, a first save that is close to the last THAC0 may well be this row's THAC0. */
function mayHaveLostSave(headings: Heading[], cells: Cells, above: string[]): boolean {
  const at = headings.findIndex(({ kind }, column) => /thac0|bonus/.test(kind) && cells[column] === undefined);
  const fall = (attackIn(above[at] ?? "")?.plain ?? NaN) - Number(cells[at + 1]);
  const isNewSave = ({ kind }: Heading, column: number): boolean => kind === "save" && cells[column] !== above[column];
  return fall >= 0 && fall <= MOST_THAC0_GAIN && headings.some(isNewSave);
}

/**
 * A row that lacks cells may mean "as above", or may have lost one and slid to the left.
 * It is believed only if nothing in it gets worse, and if it lacks no cell of a kind that the table otherwise fills in.
 */
export function isBelievable(headings: Heading[], cells: Cells, above: string[]): boolean {
  const lacking = headings.filter(({ kind }, column) => kind !== "extra" && cells[column] === undefined);
  if (!lacking.length) return true;
  const given = (kind: Heading["kind"]): string[] =>
    cells.flatMap((cell, column) => (cell && headings[column]?.kind === kind ? [cell] : []));
  if (given("save").some((cell) => savesByReference(cell, 1))) return true;
  const lacksSaves = lacking.some(({ kind }) => kind === "save");
  const mayLack = (heading: Heading): boolean => {
    const hasAbove = !!above[headings.indexOf(heading)];
    if (heading.kind === "spell") return !given("spell").some(isNone) && (!hasAbove || lacksSaves);
    if (heading.kind === "save") return hasAbove && !given("save").length;
    return hasAbove || heading.kind === "slots" || heading.kind === "hitDice";
  };
  const worsens = headings.some((heading, column) => isWorse(heading, cells[column] ?? "", above[column] ?? ""));
  return lacking.every(mayLack) && !worsens && !mayHaveLostSave(headings, cells, above);
}

/** Every way to share the words out among the columns, and how far the best attempt got. */
function sharings(headings: Heading[], words: string[]): { ways: Cells[]; column: number; word: number } {
  const found = { ways: [] as Cells[], column: 0, word: 0 };
  let tries = 0;
  const share = (cells: Cells, at: number): void => {
    const heading = headings[cells.length];
    if (at > found.word && !cells.includes(undefined)) Object.assign(found, { column: cells.length, word: at });
    if (!heading && at === words.length) found.ways.push(cells);
    if (!heading || ++tries > MAX_TRIES) return;
    const last = heading.kind === "extra" ? words.length : Math.min(words.length, at + MAX_WORDS_IN_A_FIGURE);
    const next = afterOmitting(headings, cells.length);
    const omitted = next === undefined ? [] : Array<undefined>(next - cells.length).fill(undefined);
    for (let end = at + 1; end <= last; end++) {
      const cell = words.slice(at, end).join(" ");
      const isOneCell = heading.kind !== "extra" || end === at + 1 || /\p{L}{2}/u.test(cell);
      if (isOneCell && fits(heading, cell)) share([...cells, cell], end);
      if (heading.kind === "save" && next && savesByReference(cell, 1))
        share([...cells, cell, ...omitted.slice(1)], end);
    }
    if (next) share([...cells, ...omitted], at);
  };
  share([], 0);
  return tries > MAX_TRIES ? { ...found, ways: [] } : found;
}

/** Cells left out, figures that a column of words would swallow, and a level out of turn. */
function strain(headings: Heading[], cells: Cells, above: string[]): number {
  const levelIn = (row: Cells): number => parseInt(row[headings.findIndex(({ kind }) => kind === "level")] ?? "");
  const leap = Number(levelIn(cells) > levelIn(above) + 1);
  const swallowed = cells.filter(
    (cell, at) => headings[at]?.kind === "extra" && /^[-+[\d]\S* | [-+\d]\S*$/.test(cell ?? ""),
  );
  return (
    cells.filter((cell, at) => cell === undefined && headings[at]?.kind !== "extra").length + swallowed.length + leap
  );
}

/** `above` holds the last cell that each column was given. */
export function spacedCells(header: Header, { row, cells: [text = ""] }: Line, above: string[]): Cells {
  const { headings } = header;
  const aligned = linedUp(header, text);
  if (aligned && headings.every((heading, at) => !aligned[at] || fits(heading, aligned[at]))) return aligned;

  const words = text.trim().split(/ +/);
  const { ways, column, word } = sharings(headings, words);
  const believable = ways.filter((cells) => isBelievable(headings, cells, above));
  const least = Math.min(...believable.map((cells) => strain(headings, cells, above)));
  const [best, ...rivals] = believable.filter((cells) => strain(headings, cells, above) === least);
  const disputed = headings.find(
    ({ kind }, at) => kind !== "extra" && rivals.some((cells) => cells[at] !== best?.[at]),
  );
  if (disputed) throw new TableProblem("ambiguous", { row, column: disputed.name });
  if (best) return best;
  if (aligned) return aligned;

  const [place, cell] = [{ row, column: (headings[column] ?? headings.at(-1))?.name ?? "" }, words[word] ?? ""];
  if (column === headings.length) throw new TableProblem("tooMany", { ...place, cell });
  if (!cell) throw new TableProblem("tooFew", place);
  const isJumble = words.length < headings.length && /^\d\S{4,}/.test(cell);
  throw new TableProblem(isJumble ? "runTogether" : "misfit", { ...place, cell });
}
