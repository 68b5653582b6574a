import type { Text } from "../../rules/common/text.ts";

let lists: Intl.ListFormat | undefined;

/** Stored words in this user's language, as plain text. */
export function inWords(text: Text | number | undefined): string {
  if (typeof text !== "object") return String(text ?? "");
  if ("list" in text) return (lists ??= game.i18n.getListFormatter()).format(text.list.map(inWords));
  const values = Object.entries(text.values ?? {}).map(([slot, value]): [string, string] => [slot, inWords(value)]);
  return game.i18n.format(text.key, Object.fromEntries(values));
}

/** For sorting, in this user's language. "Newt 2" comes before "Newt 10". */
export function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name, game.i18n.lang, { numeric: true });
}

export function inHtml(text: Text): string {
  return foundry.utils.escapeHTML(inWords(text));
}

export function warn(text: Text): void {
  ui.notifications.warn(inHtml(text), { console: false });
}

export function inform(text: Text): void {
  ui.notifications.info(inHtml(text), { console: false });
}

/** A fault that is not the user's. */
export function report(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  console.error("Primrose |", error);
  ui.notifications.error(inHtml({ key: "PRIMROSE.Fault", values: { message } }), { console: false });
}

/** For work that an event starts and nobody awaits. */
export function inBackground(work: Promise<unknown>): void {
  work.catch(report);
}
