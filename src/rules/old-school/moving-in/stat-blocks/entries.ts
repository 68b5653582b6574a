import { findRuns, plainText, type Fields, type Run } from "./blocks.ts";

/** Gives each stat block its name and its share of the prose around it. */

export type Entry = { name: string; fields: Fields; block: string[]; prose: string[] };

const LINES_ABOVE = 8;

function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.replace(/^[\s.,;)\]]+/, "").trim())
    .filter(Boolean);
}

function isTitle(line: string, next = ""): boolean {
  const isShort = line.length <= 60 && line.split(" ").length <= 8;
  return isShort && !/^\p{Ll}|[.!?,;]$|: ./u.test(line) && !/^\p{Ll}/u.test(next);
}

/** Without how many there are, or the star that marks a monster as hard to hurt. */
function nameIn(title: string): string {
  const name = title
    .slice(-200)
    .replaceAll("*", "")
    .replace(/[\s:,.([*-]+$/, "");
  return name.replace(/^\d+(?:d\d+)? (?:[x×] )?| ?(?:\(\d+(?:[d-]\d+)?\)| [x×] ?\d+)$/g, "");
}

type Lead = { name: string; heads: string[]; earlier: string[]; own: string[] };

/** Parts the text before a block into what closes the last entry, and what opens this one. */
function leadIn(before: string, columns: number): Lead {
  const lines = linesOf(before);
  const inline = linesOf(before.slice(before.lastIndexOf("\n") + 1))[0] ?? "";
  const isSentence = inline.endsWith(".") && inline.split(" ").length > 5;
  if (/\p{L}/u.test(inline) && !isSentence) {
    const name = nameIn(inline.split(/(?<=\p{L}{4}[.!?]) (?=[\p{Lu}\d])/u).at(-1) ?? "");
    return { name, heads: [], earlier: lines.slice(0, -1), own: inline.length > name.length + 3 ? [inline] : [] };
  }
  const heads = columns > 1 && lines.at(-1)?.includes("\t") ? (lines.pop()?.split("\t").slice(-columns) ?? []) : [];
  const isNamed = (line: string, index: number): boolean =>
    index >= lines.length - LINES_ABOVE && /\p{L}/u.test(line) && isTitle(line, lines[index + 1]);
  const at = lines.findLastIndex(isNamed);
  if (at < 0 && lines.length === 1 && before.length < 60)
    return { name: nameIn(lines[0] ?? ""), heads, earlier: [], own: [] };
  if (at < 0) return { name: "", heads, earlier: lines, own: [] };
  return { name: nameIn(lines[at] ?? ""), heads, earlier: lines.slice(0, at), own: lines.slice(at + 1) };
}

/** A table may set several kinds side by side. */
function columnsOf({ fields: { ac = "", hitDice = "" } }: Run): number {
  return Math.max(ac.split("\t").length, hitDice.split("\t").length);
}

function column(fields: Fields, index: number, columns: number): Fields {
  const cell = (value: string): string => {
    const cells = value.split("\t");
    return cells.length === columns ? (cells[index] ?? "") : cells.join(" ");
  };
  return Object.fromEntries(Object.entries(fields).map(([field, value]) => [field, cell(value)]));
}

export function entriesIn(pasted: string): Entry[] {
  const text = plainText(pasted);
  const runs = findRuns(text);
  const leads = runs.map((run, index) => leadIn(text.slice(runs[index - 1]?.end ?? 0, run.start), columnsOf(run)));
  return runs.flatMap((run, index) => {
    const { name = "", heads = [], earlier = [], own = [] } = leads[index] ?? {};
    const prose = [...(index ? [] : earlier), ...own, ...(leads[index + 1]?.earlier ?? linesOf(text.slice(run.end)))];
    const [block, columns] = [linesOf(text.slice(run.start, run.end)), columnsOf(run)];
    return Array.from({ length: columns }, (_, each) => {
      const fields = column(run.fields, each, columns);
      const kind = columns > 1 ? (heads[each] ?? `${fields.hitDice ?? ""} HD`).replaceAll("*", "") : "";
      return { name: [name, kind].filter(Boolean).join(", "), fields, block, prose };
    });
  });
}
