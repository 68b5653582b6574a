import { tidied } from "../../classes/reading/lines.ts";
import { labelsIn, type Field, type Label } from "./labels.ts";

/** Finds the stat blocks in a text: runs of labelled values, however they are laid out in lines. */

export type Fields = Partial<Record<Field, string>>;
export type Run = { start: number; end: number; fields: Fields };

const MAX_VALUE = 250;
const MAX_LINES = 6;
const COLUMN_GAP = 3;
const ENOUGH_FIELDS = 4;

/** Without Markdown. A table's cells are parted by tabs. The stars after hit dice are no emphasis. */
export function plainText(text: string): string {
  const lines = tidied(text).replace(/′/g, "'").replace(/[″“”]/g, '"').split("\n");
  const plain = lines.map((line) =>
    line
      .replace(/!\[[^[\]]*\]\([^()]*\)(?:\{[^{}]*\})?/g, "")
      .replace(/ +/g, (gap) => (gap.length < COLUMN_GAP ? " " : "\t"))
      .replace(/^[\s>]*(?:#+ |[-*•▶►] ?(?=\D)(?<= |[•▶►]))?/, "")
      .replace(/(?<![\p{L}\d*½\\])(\*{1,3}|_{1,3})([\p{L}#][^*_]{0,300})\1/gu, "$2")
      .replace(/\\(?=[*[\]+|#'"-])/g, "")
      .replace(/[ |\t]+/g, (gap) => (gap === " " ? gap : "\t"))
      .trim(),
  );
  return plain.map((line) => (/[\p{L}\d½¼]/u.test(line) ? line : "")).join("\n");
}

function depthAfter(text: string): number {
  return text.replace(/[^([]/g, "").length - text.replace(/[^)\]]/g, "").length;
}

/** Whether a label carries on the run, given what has come since the last one, which `isListed` if it heads its line. */
function carriesOn(gap: string, field: Field, isListed: boolean): boolean {
  const lines = gap.split("\n");
  if (gap.length > MAX_VALUE) return false;
  if (lines.length === 1) return true;
  if (/\.$/m.test(gap) && lines.filter(Boolean).length > 1) return false;
  // In the middle of a line it follows a value that was wrapped. At the head of one, a table's cell may have been.
  if (lines.at(-1)) return lines.length <= 3 && !lines.includes("") && /[,;)\]\d] ?$/.test(gap) && !gap.includes(":");
  const isWrapped = isListed || /[,;]\s*$/.test(gap) || /\n[\d(]/.test(gap);
  return lines.filter(Boolean).length <= (isWrapped && field !== "other" ? MAX_LINES : 1);
}

function runsOf(text: string): Label[][] {
  const runs: Label[][] = [];
  for (const label of labelsIn(text)) {
    const run = runs.at(-1) ?? [];
    const last = run.at(-1);
    const gap = last ? text.slice(last.end, Math.min(label.start, last.end + MAX_VALUE + 1)) : "";
    const isNear = last && carriesOn(gap, label.field, !last.start || text.charAt(last.start - 1) === "\n");
    // "XP 5 (leader: HD 2)" is all one value.
    if (isNear && depthAfter(gap) > 0 && !gap.endsWith("\n")) continue;
    const isRepeat = label.field !== "other" && run.some(({ field }) => field === label.field);
    if (isNear && !isRepeat) run.push(label);
    else runs.push([label]);
  }
  return runs;
}

/** The last value ends with its line, its sentence, or the bracket around the whole block. */
function lastValue(rest: string): string {
  let depth = 0;
  for (const { 0: mark, index } of rest.matchAll(/[()[\]\n▶]|\.(?= |$)/gm)) {
    depth += Number("([".includes(mark)) - Number(")]".includes(mark));
    const isWrapped = mark === "\n" && (depth > 0 || /^\n\(\d/.test(rest.slice(index)));
    if (depth < 0 || (mark === "\n" && !isWrapped) || (".▶".includes(mark) && !depth)) return rest.slice(0, index);
  }
  return depth ? (rest.split("\n")[0] ?? "") : rest;
}

/** On one line. In a table, each cell goes on from the one above it. */
function unwrapped(value: string): string {
  const rows = value
    .split("\n")
    .filter(Boolean)
    .map((line) => line.split("\t"));
  const [first = []] = rows;
  if (rows.some(({ length }) => length !== first.length)) return rows.map((cells) => cells.join("\t")).join(" ");
  return first.map((_, index) => rows.map((cells) => cells[index]).join(" ")).join("\t");
}

function runFrom(text: string, labels: Label[]): Run {
  const run: Run = { start: labels[0]?.start ?? 0, end: 0, fields: {} };
  for (const [index, { field, end }] of labels.entries()) {
    const next = labels[index + 1];
    const value = next ? text.slice(end, next.start) : lastValue(text.slice(end, end + MAX_VALUE));
    // A line under a label that is not known here is no part of the value above it.
    const own = value.split(/\n[\p{L} ]+:/u)[0] ?? "";
    run.fields[field] = unwrapped(own)
      .replace(/[\s,;.]+$/, "")
      .replace(/^-- | --$/g, "");
    run.end = end + value.length;
  }
  return run;
}

/** A leader's few numbers in the prose are no block of their own, unless there is nothing fuller. */
export function findRuns(text: string): Run[] {
  const runs = runsOf(text)
    .filter((labels) => labels.length > 1)
    .map((labels) => runFrom(text, labels));
  const size = ({ fields }: Run): number => Object.keys(fields).length;
  const full = runs.filter((run) => size(run) >= ENOUGH_FIELDS + (run.fields.hitDice ? 0 : 1));
  return full.length ? full : runs.filter(({ fields }) => fields.ac && fields.hitDice);
}
