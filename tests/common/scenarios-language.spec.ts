import type { Locator } from "@playwright/test";
import { Tour, tourWorld } from "../play/tour.ts";
import { expect, test, type Seat } from "../support/fixtures.ts";

test.use({ world: tourWorld });

/** Every piece of text that a person could see or hear. Foundry's editor labels its own insides. */
function wordsOf(screen: Locator): Promise<string[]> {
  return screen.evaluate((root) =>
    [root, ...root.querySelectorAll(":not(prose-mirror *)")].flatMap((element) => [
      [...element.childNodes].map((node) => (node instanceof Text ? node.data : " ")).join(""),
      ...["aria-label", "alt", "title", "placeholder", "data-tooltip-text"].map(
        (name) => element.getAttribute(name) ?? "",
      ),
    ]),
  );
}

/** Names and prose from the world and its compendia, which are not the interface's to translate. Longest first. */
async function contentOf(seat: Seat): Promise<string[]> {
  const content = await seat.run<string[]>(`
    const strings = (value) => typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(strings);
    const actors = game.actors.map((actor) => actor.toObject());
    const documents = [...actors, ...actors.flatMap(({ items }) => items)];
    return [...game.users.map(({ name }) => name), ...documents.flatMap(({ name, system }) => strings([name, system]))];
  `);
  const isProse = (text: string) => /[A-Z ]/.test(text);
  return content
    .flatMap((text) => text.split(/<[^>]+>/))
    .map((text) => text.trim())
    .filter(isProse)
    .sort((a, b) => b.length - a.length);
}

function withoutMarked(text: string): string {
  const shorter = text.replace(/⟦[^⟦⟧]*⟧/g, "");
  return shorter === text ? text : withoutMarked(shorter);
}

test("in a language that marks every string, no screen shows an unmarked label or a raw key @both", async ({
  table,
}) => {
  test.slow();
  const gm = await table.seat("Gamemaster", { language: "xx" });
  const content = await contentOf(gm);
  const isUnmarked = (text: string) =>
    /\p{L}/u.test(content.reduce((rest, known) => rest.replaceAll(known, ""), withoutMarked(text)));

  await new Tour(gm, async (screen, name) => {
    const words = await wordsOf(screen);
    expect.soft(words.filter(isUnmarked), name).toEqual([]);
    expect.soft(words.join(" "), name).not.toMatch(/PRIMROSE\.|TYPES\./);
  }).take();
});
