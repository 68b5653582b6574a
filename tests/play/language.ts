import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../support/fixtures.ts";

const hasLetters = (text: string) => /\p{L}/u.test(text);

/** Every piece of text that a person could see or hear. Foundry's editor labels its own insides. */
function wordsOf(screen: Locator): Promise<string[]> {
  return screen.evaluate((root) =>
    [root, ...root.querySelectorAll(":not(prose-mirror *)")].flatMap((element) => [
      [...element.childNodes].map((node) => (node instanceof Text ? node.data : " ")).join(""),
      ...["aria-label", "aria-description", "alt", "title", "placeholder", "data-tooltip-text"].map(
        (name) => element.getAttribute(name) ?? "",
      ),
    ]),
  );
}

/** Names and prose from the world and its compendia, which are not the interface's to translate. Longest first. */
async function contentOf(seat: Seat): Promise<string[]> {
  const content = await seat.run<string[]>(`
    const strings = (value) => typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(strings);
    const packed = await Promise.all(game.packs.map((pack) => pack.documentName === "Item" ? pack.getDocuments() : []));
    const owned = game.actors.map((actor) => actor.items.contents);
    const documents = [...game.actors, ...game.items, ...owned.flat(), ...packed.flat()].map((each) => each.toObject());
    return [...game.users.map(({ name }) => name), ...documents.flatMap(({ name, system }) => strings([name, system]))];
  `);
  const isProse = (text: string) => /[A-Z ]/.test(text);
  return content
    .flatMap((text) => text.split(/<[^>]+>|@UUID\[[^\]]*\]\{|\}/))
    .filter(isProse)
    .map((text) => text.trim())
    .filter(hasLetters)
    .sort((a, b) => b.length - a.length);
}

function withoutMarked(text: string): string {
  const shorter = text.replace(/⟦[^⟦⟧]*⟧/g, "");
  return shorter === text ? text : withoutMarked(shorter);
}

/** For a seat in the language "xx": returns a check that a screen has no unmarked label and no raw key. */
export async function markedLanguageCheck(seat: Seat): Promise<(screen: Locator, name: string) => Promise<void>> {
  const content = [...new Set(await contentOf(seat))];
  const withoutContent = (text: string) => content.reduce((rest, known) => rest.replaceAll(known, " "), text);
  // The "and" in a list of names comes from the browser, and dice are written alike everywhere.
  const isUnknown = (text: string) => hasLetters(withoutContent(text).replace(/ and |\dd\d/g, ""));
  return async (screen, name) => {
    const words = await wordsOf(screen);
    expect.soft([...new Set(words.map(withoutMarked))].filter(hasLetters).filter(isUnknown), name).toEqual([]);
    expect.soft(words.join(" "), name).not.toMatch(/PRIMROSE\.|TYPES\./);
  };
}
