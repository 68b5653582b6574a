import { isJsonObject, valueAt, type JsonObject } from "../../../common/json.ts";
import { oneLine } from "../arrival.ts";
import { MAX_DEPTH, refusal } from "../limits.ts";
import { Source } from "./source.ts";

/** From a file's text to the documents in it, or to the reason why it holds none of `ose`'s. */

/** For each type, fields of which one marks it as `ose`'s, where the file does not name its system. */
const MARKS = new Map([
  ["character", ["scores.str"]],
  ["monster", ["hp.hd"]],
  ["weapon", ["melee", "slow"]],
  ["armor", ["aac", "ac.value"]],
  ["item", ["treasure"]],
  ["container", ["itemIds", "weight"]],
  ["spell", ["lvl"]],
  ["ability", ["rollType", "requirements"]],
]);

/** A field that only that kind of document has. */
const OTHER_KINDS = {
  pages: "JournalEntry",
  content: "JournalEntry",
  results: "RollTable",
  walls: "Scene",
  command: "Macro",
  sounds: "Playlist",
  cards: "Cards",
  sorting: "Folder",
};
const SYSTEM_PATHS = ["_stats.exportSource.systemId", "_stats.systemId", "flags.exportSource.system"];

function refuseIfTooDeep(text: string): void {
  let [depth, isQuoted] = [0, false];
  for (const [mark] of text.matchAll(/\\.|["[\]{}]/g)) {
    if (mark === '"') isQuoted = !isQuoted;
    else if (!isQuoted) depth += Number("[{".includes(mark)) - Number("]}".includes(mark));
    if (depth > MAX_DEPTH) throw refusal("tooDeep", { limit: MAX_DEPTH });
  }
}

/** An old compendium has a document on each line, and a later line replaces or deletes an earlier one. */
function compendiumIn(text: string): unknown[] | undefined {
  try {
    const all = text.split(/[\r\n]+/).map((line): unknown => JSON.parse(line));
    const latest = new Map(all.map((each) => [(isJsonObject(each) && each._id) || each, each]));
    return [...latest.values()].filter((each) => !isJsonObject(each) || !each.$$deleted);
  } catch {
    return undefined;
  }
}

/** One export, a list of them, or a compendium. */
export function valuesIn(text: string): unknown[] {
  if (!/^[[{]/.test(text)) throw refusal("notJson");
  refuseIfTooDeep(text);
  try {
    return [JSON.parse(text) as unknown].flat();
  } catch (error) {
    const lines = compendiumIn(text);
    if (!lines) throw refusal("broken", { detail: oneLine((error as Error).message) });
    return lines;
  }
}

function systemOf(document: JsonObject): string | undefined {
  return SYSTEM_PATHS.map((path) => valueAt(document, path)).find((id): id is string => typeof id === "string" && !!id);
}

export function sourceFrom(value: unknown): Source {
  if (!isJsonObject(value) || typeof value.name !== "string") throw refusal("notExport");
  const source = new Source(value);
  const kind = Object.entries(OTHER_KINDS).find(([field]) => field in value)?.[1];
  if (kind) throw refusal("otherKind", { kind });
  const system = systemOf(value);
  if (system === "primrose") throw refusal("ours");
  const marks = MARKS.get(source.type);
  const isMarked = marks?.some((path) => source.has(path));
  if (system && !/^ose\b/.test(system)) throw refusal("otherSystem", { system: oneLine(system) });
  if (!source.type) throw refusal("notExport");
  if (!marks) throw refusal("otherType", { type: source.type });
  if (!isMarked) throw refusal(system ? "hollow" : "notOse", { type: source.type });
  return source;
}
