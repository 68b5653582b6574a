import { flattenObject, type Plain } from "../../data/objects.ts";
import { requirePhase } from "./phase.ts";
import { manifest, systemPath } from "./session.ts";
import { fail, guard, report } from "./strictness.ts";

/** A made-up language that wraps every English string in ⟦ ⟧, so that hard-coded text stands out. */
const TEST_LANGUAGE = "xx";
const LOOKS_LIKE_A_KEY = /^[A-Z]\w*(\.[\w-]+)+$/;

const lang = new URLSearchParams(location.search).get("lang") ?? "en";
const strings = new Map<string, unknown>();

/** Every text that this tab has translated, by which a test can tell hard-coded text in any language. */
const translated = new Set<string>();
Object.assign(globalThis, { previewTranslated: translated });

function noted(text: string): string {
  translated.add(text);
  return text;
}

export async function loadTranslations(): Promise<void> {
  const files = [...new Set(["en", lang])].flatMap((code) => manifest.languages.filter((file) => file.lang === code));
  for (const { path } of files) {
    const translations = flattenObject((await (await fetch(systemPath(path))).json()) as Plain);
    refuseClashes(path, translations);
    for (const [key, text] of Object.entries(translations)) strings.set(key, text);
  }
}

function refuseClashes(file: string, translations: Plain): void {
  const keys = new Set(Object.keys(translations));
  for (const key of keys) {
    for (let dot = key.indexOf("."); dot >= 0; dot = key.indexOf(".", dot + 1)) {
      const prefix = key.slice(0, dot);
      if (keys.has(prefix)) fail(`${file} cannot be loaded: "${prefix}" is both a string and a prefix of "${key}"`);
    }
  }
}

/** Marks text that Foundry itself would have translated. */
export function coreText(english: string): string {
  return noted(lang === TEST_LANGUAGE ? `⟦${english}⟧` : english);
}

function has(key: string): boolean {
  requirePhase("i18nInit", "game.i18n");
  return typeof strings.get(key) === "string";
}

function localize(key: string, ...extra: unknown[]): string {
  if (extra.length > 0) report(`game.i18n.localize("${key}") takes no data on Foundry 13: use format`);
  if (has(key)) return coreText(strings.get(key) as string);
  report(`Missing string: ${key}`);
  return key;
}

/** Values go in as they are, unescaped. */
function format(key: string, data: Record<string, string | number | undefined> = {}): string {
  const filled = localize(key).replace(/\{(\w+)\}/g, (_slot, name: string) => {
    if (data[name] === undefined) report(`The string ${key} got no value for {${name}}`);
    return String(data[name]);
  });
  return noted(filled);
}

/** For titles, labels and tooltips, where Foundry takes either a key or finished text. */
export function label(keyOrText: string): string {
  return has(keyOrText) || LOOKS_LIKE_A_KEY.test(keyOrText) ? localize(keyOrText) : keyOrText;
}

export const i18n = guard("game.i18n", {
  lang,
  has,
  localize,
  format,
  getListFormatter: (options: Intl.ListFormatOptions = {}) => new Intl.ListFormat([lang, "en"], options),
});
