import { isJsonObject, valueAt, type JsonObject } from "../../../common/json.ts";
import type { Save } from "../../saves.ts";
import { oneLine } from "../arrival.ts";
import { rebuilt } from "../markup.ts";

/** What `ose` calls each save, in the usual order. */
export const OSE_SAVES = new Map<string, Save>([
  ["death", "death"],
  ["wand", "wands"],
  ["paralysis", "paralysis"],
  ["breath", "breath"],
  ["spell", "spells"],
]);

const PICTURE = /^(?!systems\/|icons\/svg\/)[^/\\:?#*.][^\\:?#*]*\.(?:a?png|avif|gif|jpe?g|svg|webp)$/i;

/** A document as `ose` exports it. Much of its data was never validated, so any field may hold anything. */
export class Source {
  readonly #document: JsonObject;
  readonly #system: JsonObject;

  constructor(document: JsonObject) {
    this.#document = document;
    // Before Foundry 10, `system` was `data`.
    this.#system = [document.system, document.data].find(isJsonObject) ?? {};
  }

  #own(key: string): string {
    const value = this.#document[key];
    return typeof value === "string" ? oneLine(value) : "";
  }

  get id(): string {
    return this.#own("_id");
  }

  get name(): string {
    return this.#own("name");
  }

  get type(): string {
    return this.#own("type");
  }

  /** Its picture, if that could be a file on this server that is neither a placeholder nor another system's. */
  get pictures(): string[] {
    const path = this.#own("img").replace(/^\/(?!\/)/, "");
    return PICTURE.test(path) && !/\.\.|%2e/i.test(path) ? [path] : [];
  }

  embedded(collection: "items" | "effects"): Source[] {
    const all = this.#document[collection];
    return Array.isArray(all) ? all.filter(isJsonObject).map((each) => new Source(each)) : [];
  }

  has(path: string): boolean {
    return valueAt(this.#system, path) !== undefined;
  }

  #words(path: string): string {
    const value = valueAt(this.#system, path);
    return typeof value === "string" || typeof value === "number" ? String(value) : "";
  }

  text(path: string): string {
    return oneLine(this.#words(path));
  }

  html(path: string): string {
    return rebuilt(this.#words(path));
  }

  number(path: string): number | undefined {
    const text = this.text(path).replace(/,(?=\d{3}\b)/g, "");
    return text && Number.isFinite(Number(text)) ? Number(text) : undefined;
  }

  flag(path: string): boolean {
    return valueAt(this.#system, path) === true;
  }

  /** A list of words, or of tags. */
  list(path: string): string[] {
    const value = valueAt(this.#system, path);
    const entries: unknown[] = Array.isArray(value) ? value : [value];
    const words = entries.map((entry) => (isJsonObject(entry) ? entry.value : entry));
    return words.flatMap((word) => (typeof word === "string" && word.trim() ? [oneLine(word)] : []));
  }

  get save(): Save | undefined {
    return OSE_SAVES.get(this.text("save"));
  }

  /** All five, or nothing where the sheet was never filled in. */
  get saves(): number[] | undefined {
    const saves = [...OSE_SAVES.keys()].map((save) => this.number(`saves.${save}.value`) ?? 0);
    return saves.every(Boolean) ? saves : undefined;
  }
}
