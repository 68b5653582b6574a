import { fail } from "../common/problems.ts";
import { isRecord } from "../common/structured.ts";

const QUOTE = /@Quote\[([^\]:]*):?([^\]]*)(\]?)/g;

/** Each document as its author wrote it, by `<pack-name>/<slug>`. */
export type Authored = ReadonlyMap<string, unknown>;

function valueAt(node: unknown, [key, ...rest]: string[]): unknown {
  if (key === undefined) return node;
  if (Array.isArray(node))
    return valueAt(
      node.find((entry) => isRecord(entry) && entry.id === key),
      rest,
    );
  return isRecord(node) ? valueAt(node[key], rest) : undefined;
}

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

function asHtml(value: unknown, isHtml: boolean): string | undefined {
  if (typeof value === "string") return isHtml ? value.trim() : escaped(value.trim());
  if (!Array.isArray(value)) return undefined;
  const labels = value.map((entry: unknown) => (isRecord(entry) ? entry.label : entry));
  if (!labels.every((label) => typeof label === "string")) return undefined;
  return `<ul>${labels.map((label) => `<li>${escaped(label)}</li>`).join("")}</ul>`;
}

/** Replaces each `@Quote[<pack-name>/<slug>:<field>]` with that Item's own words, so that the two cannot disagree. */
export function resolveQuotes(html: string, authored: Authored, file: string): string {
  return html.replace(QUOTE, (quote, item: string, field: string, closingBracket: string) => {
    const value = valueAt(authored.get(item), ["system", ...field.split(".")]);
    const words = closingBracket ? asHtml(value, field === "description") : undefined;
    return words ?? fail(file, `${quote} finds no text; write @Quote[<pack-name>/<slug>:<field>]`);
  });
}
