/** One row of her text. Where spaces part the cells it has a single one, since only the columns can tell them apart. */
export type Line = { row: number; cells: string[] };

export const DELIMITERS = ["\t", "|", ";", ","] as const;
export type Delimiter = (typeof DELIMITERS)[number];

/** One kind of line ending, space, dash and apostrophe. */
export function tidied(text: string): string {
  return text
    .normalize("NFC")
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/[\ufeff\u00ad\u200b\u200e\u200f\u2060]/g, "")
    .replace(/\p{Zs}/gu, " ")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[‘’ʼ´]/g, "'");
}

/** Without Markdown's emphasis and escapes. */
function tidiedCell(cell: string): string {
  const words = cell.replace(/<br ?\/?>|\s+/gi, " ").trim();
  return words.replace(/(\*\*|__)([^*_]+)\1/g, "$2").replace(/\\(?=[*[\]+|-])/g, "");
}

/** A quoted cell may hold delimiters, line ends and doubled quotation marks. Nothing, if one is not properly closed. */
function parsed(text: string, delimiter: Delimiter): string[][] | undefined {
  const cell = new RegExp(
    `(?:"([^"]*(?:""[^"]*)*)"[^\\S\\n${delimiter}]*|(?!")([^\\n${delimiter}]*))([\\n${delimiter}]|$)`,
    "gy",
  );
  const rows: string[][] = [[]];
  for (const [, quoted, plain = "", end] of text.matchAll(cell)) {
    rows.at(-1)?.push(quoted?.replaceAll('""', '"') ?? plain);
    if (!end) return rows;
    if (end === "\n") rows.push([]);
  }
  return undefined;
}

function records(text: string, delimiter: Delimiter): string[][] {
  const lines = text.split("\n");
  if (delimiter === "|")
    return lines.map((line) =>
      line
        .trim()
        .replace(/^\||\|$/g, "")
        .split("|"),
    );
  // A stray quotation mark in the prose around a table must not swallow the table.
  const alone = (line: string): string[] =>
    (line.includes('"') && parsed(line, delimiter)?.[0]) || line.split(delimiter);
  return parsed(text, delimiter) ?? lines.map(alone);
}

/** Empty rows and ruled lines say nothing. */
function saysSomething({ cells }: Line): boolean {
  return cells.some((cell) => /[^-\s:=+_|]/.test(cell));
}

export function delimitedLines(text: string, delimiter: Delimiter): Line[] {
  return records(text, delimiter)
    .map((cells, index) => ({ row: index + 1, cells: cells.map(tidiedCell) }))
    .filter(saysSomething);
}

/** The gaps stay as wide as they were, since they may line the columns up. */
export function spacedLines(text: string): Line[] {
  return text
    .split("\n")
    .map((line, index) => ({ row: index + 1, cells: [line.replaceAll("\t", "  ").trimEnd()] }))
    .filter(saysSomething);
}

export function singleCells(text: string): { row: number; cell: string }[] {
  return text.split("\n").map((line, index) => ({ row: index + 1, cell: tidiedCell(line) }));
}

export function filled({ cells }: Line): string[] {
  return cells.filter(Boolean);
}

export function wordsOf(line: Line, between = " "): string {
  return tidiedCell(filled(line).join(between));
}

/** Figures, and no footnote or page number. Such a row is read or refused, and never passed over. */
export function looksLikeFigures(line: Line): boolean {
  const words = wordsOf(line).split(" ", 8);
  const figures = words.filter((word) => /^([+[]?\d|-$)/.test(word));
  return (
    figures.length >= Math.min(4, Math.max(3, words.length / 2)) ||
    (figures.length === words.length && words.join("").length > 3)
  );
}
