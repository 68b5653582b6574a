import { levelsIn } from "./cells.ts";
import { headingsOf, meaningOf, namesAmong, type Heading } from "./column-names.ts";
import { filled, looksLikeFigures, wordsOf, type Line } from "./lines.ts";
import { TableProblem } from "./problems.ts";

export const MAX_COLUMNS = 60;
const MAX_HEADER_LENGTH = 2000;

/** A row of column names. It takes up `height` lines, from the one at `index`. */
export type Header = { line: Line; index: number; height: number; headings: Heading[] };

export function knownAmong(headings: Heading[]): number {
  return headings.filter(({ kind }) => kind !== "extra").length;
}

/** A wide gap always parts two names. A single space does where the names are known, or no gap is wider. */
function spacedNames(text: string): string[] {
  const runs = text.trim().split(/ {2,}/);
  return runs.flatMap((run) => {
    if (meaningOf(run).kind !== "extra" && runs.length > 2 && namesAmong(run).length < 3) return [run];
    const names = namesAmong(run);
    return runs.length < 3 || names.every((name) => meaningOf(name).kind !== "extra") ? names : [run];
  });
}

export function namesIn(line: Line, isSpaced: boolean): string[] {
  if (line.cells.join("").length > MAX_HEADER_LENGTH) return [];
  return isSpaced ? spacedNames(line.cells.join("")) : line.cells.slice(0, line.cells.findLastIndex(Boolean) + 1);
}

/** With merged cells, "Saving Throws" stands beside "Level", and the saves' own names are a row lower. */
function withLowerRow(upper: string[], lower: string[]): string[] | undefined {
  const kinds = lower.filter(Boolean).map((name) => meaningOf(name).kind);
  const isSpanning = (name: string): boolean => /^(sav|spell)/i.test(name);
  const hasSaves = kinds.filter((kind) => kind === "save").length > 2;
  const areSlots = kinds.every((kind) => kind === "spell") && upper.some((name) => /^spell/i.test(name));
  if (!kinds.length || !(hasSaves || areSlots)) return undefined;
  const isOverlaid = !lower[0] && upper.every((name, index) => !name || !lower[index] || isSpanning(name));
  if (isOverlaid) {
    return Array.from({ length: Math.max(upper.length, lower.length) }, (_, at) => lower[at] || (upper[at] ?? ""));
  }
  if (!hasSaves) return undefined;
  const first = upper.findIndex(isSpanning);
  const others = upper.filter((name) => name && !isSpanning(name));
  return others.toSpliced(first < 0 ? others.length : first, 0, ...lower.filter(Boolean));
}

function startsTable(line: Line | undefined): boolean {
  return !!line && (looksLikeFigures(line) || !!levelsIn(wordsOf(line).split(" ", 1).join("")));
}

function headerAt(lines: Line[], line: Line, index: number, isSpaced: boolean): Header | undefined {
  const [names, below] = [namesIn(line, isSpaced), lines[index + 1]];
  if (!below || filled(line).some((cell) => cell.includes(": "))) return undefined;
  const lower = namesIn(below, isSpaced);
  const hasLevel = (all: string[]): boolean => all.some((name) => meaningOf(name).kind === "level");
  const both = hasLevel(lower) ? undefined : withLowerRow(names, lower);
  const [headings, height] = [headingsOf(both ?? names), both ? 2 : 1];
  const named = headings.filter(({ name }) => name);
  // A sentence may have the word "level" in it too.
  const isConvincing = named[0]?.kind === "level" || knownAmong(named) >= Math.min(4, named.length);
  const isHeader = hasLevel(names) && named.length > 1 && isConvincing && startsTable(lines[index + height]);
  return isHeader ? { line, index, height, headings } : undefined;
}

export function headersIn(lines: Line[], isSpaced: boolean): Header[] {
  return lines.flatMap((line, index) => {
    const mayBe =
      line.cells.some((cell) => /\b(lv|lev)/i.test(cell)) && lines.slice(index + 1, index + 3).some(startsTable);
    return (mayBe && headerAt(lines, line, index, isSpaced)) || [];
  });
}

export function keyOf(heading: Heading): string {
  if (heading.kind === "save") return heading.save;
  return heading.kind === "spell" ? `spell ${String(heading.spellLevel)}` : heading.kind;
}

export function checkHeader({ line: { row }, headings }: Header): void {
  if (headings.length > MAX_COLUMNS) throw new TableProblem("tooManyColumns", { row, limit: MAX_COLUMNS });
  for (const heading of headings.filter(({ kind }) => kind !== "extra")) {
    const first = headings.find((other) => keyOf(other) === keyOf(heading));
    if (first && first !== heading) throw new TableProblem("twice", { row, column: heading.name, other: first.name });
  }
}
