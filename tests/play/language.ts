import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../support/fixtures.ts";

/** A list's "and" comes from the browser. Dice, an initial and a major's numeral are written alike everywhere. */
const UNIVERSAL = / (and|or) |\d*d\d+|^\s*([A-Z]|[IVX]+)\s*$/g;

const hasLetters = (text: string) => /\p{L}/u.test(text);

/** Every piece of text that a person could see or hear. Foundry's editor labels its own insides. */
function wordsOf(screen: Locator): Promise<string[]> {
  return screen.evaluate((root) =>
    [root, ...root.querySelectorAll(":not(prose-mirror *)")].flatMap((element) => [
      [...element.childNodes]
        .map((node) => (node instanceof Text && !element.matches("textarea") ? node.data : " "))
        .join(""),
      ...["aria-label", "aria-description", "alt", "title", "placeholder", "data-tooltip-text"].map(
        (name) => element.getAttribute(name) ?? "",
      ),
    ]),
  );
}

/** Every string in these documents, and in the JSON that holds their histories. */
const STRINGS = `
  const parsed = (text) => { try { return /^[^{]*\\{"/.test(text) ? JSON.parse(text.slice(text.indexOf("{"))) : {} } catch { return {} } };
  const strings = (value) =>
    typeof value === "string" ? [value, ...strings(parsed(value))] : Object.values(value ?? {}).flatMap(strings);
  const stringsIn = (documents) => [...new Set(documents.flatMap((each) => strings(each.toObject())))];
`;

const IN_WORLD = `${STRINGS} return stringsIn([...game.users, ...game.actors, ...game.items, ...game.tables, ...game.scenes])`;

const IN_PACKS = `${STRINGS}
  const packs = game.packs.filter(({ documentName }) => ["Item", "RollTable"].includes(documentName));
  return stringsIn((await Promise.all(packs.map((pack) => pack.getDocuments()))).flat());
`;

/** Names and prose, which are not the interface's to translate. */
async function contentOf(seat: Seat, script: string): Promise<string[]> {
  const isProse = (text: string) => /[\p{Lu} ]|^https?:/u.test(text);
  return (await seat.run<string[]>(script))
    .filter(isProse)
    .flatMap((text) => [text, ...text.split("\n"), ...text.split(/<[^>]+>|@UUID\[[^\]]*\]\{|\}/)]);
}

function withoutMarked(text: string): string {
  const shorter = text.replace(/⟦[^⟦⟧]*⟧/g, "");
  return shorter === text ? text : withoutMarked(shorter);
}

/** The texts that still have letters once all that is known is taken out, longest first. */
function unexplained(texts: string[], known: string[]): string[] {
  const pieces = [...new Set(known.map((text) => text.trim()))].filter(hasLetters).sort((a, b) => b.length - a.length);
  const rest = (text: string) =>
    pieces.reduce((left, piece) => left.replaceAll(piece, " "), text).replace(UNIVERSAL, "");
  return texts.filter((text) => hasLetters(text.replace(UNIVERSAL, "")) && hasLetters(rest(text)));
}

/**
 * Checks that a screen has no raw key, and no words but translations and the world's own.
 * In the language "xx" a translation is marked. In English it is any text that this tab has had from `game.i18n`.
 */
export async function expectTranslated(
  seat: Seat,
  screen: Locator,
  name: string,
  pasted: string[] = [],
): Promise<void> {
  const words = await wordsOf(screen);
  const known = [...pasted, ...(await seat.run<string[]>(`return [...previewTranslated]`))];
  let left = [...new Set(words.map(withoutMarked))].filter(hasLetters);
  // The compendia are slow to read, and most screens do not need them.
  for (const script of [IN_WORLD, IN_PACKS]) {
    if (left.length) known.push(...(await contentOf(seat, script)));
    left = unexplained(left, known);
  }
  expect.soft(left, `${name}, untranslated`).toEqual([]);
  expect.soft(words.join(" "), name).not.toMatch(/PRIMROSE\.|TYPES\./);
}
