/** Foundry imports an Adventure. Primrose only narrows what its own bring, and opens them at their first page. */
import { passagesFor } from "../../../rules/common/game-passages.ts";
import { playedGames } from "../games.ts";
import { inBackground } from "../words.ts";
import { marksOf, servesThisWorld } from "./marks.ts";

type Batches = Partial<Record<string, object[]>>;

function isOurs({ pack }: Adventure.Implementation): boolean {
  return !!pack?.startsWith(`${game.system.id}.`);
}

/** To overwrite a player's character, or the ship that she sails, would lose all that was played. */
function isWanted(kind: string, data: object): boolean {
  const isPlayers = kind === "Actor" && "_id" in data && game.actors.get(String(data._id))?.hasPlayerOwner;
  return servesThisWorld(data) && !isPlayers;
}

function trimPages(journal: object): void {
  const { getProperty, setProperty } = foundry.utils;
  const pages: unknown[] = "pages" in journal && Array.isArray(journal.pages) ? journal.pages : [];
  for (const page of pages.filter((each) => typeof each === "object" && each !== null)) {
    const html: unknown = getProperty(page, "text.content");
    if (typeof html === "string") setProperty(page, "text.content", passagesFor(playedGames(), html));
  }
}

/** Foundry goes on to write these same objects, so they are changed in place. */
function narrow(batches: Batches): void {
  for (const [kind, batch = []] of Object.entries(batches)) {
    batches[kind] = batch.filter((data) => isWanted(kind, data));
  }
  for (const journal of batches.JournalEntry ?? []) trimPages(journal);
}

async function openGuide(): Promise<void> {
  const [guide] = game.journal.filter((entry) => !!marksOf(entry).adventure).sort((a, b) => a.sort - b.sort);
  const sheet = guide?.sheet;
  const options = { force: true, pageId: guide?.pages.contents.toSorted((a, b) => a.sort - b.sort)[0]?.id };
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render(options);
}

export function followImports(): void {
  Hooks.on("preImportAdventure", (adventure, _options, toCreate, toUpdate) => {
    if (isOurs(adventure)) for (const batches of [toCreate, toUpdate]) narrow(batches);
  });
  Hooks.on("importAdventure", (adventure) => {
    if (isOurs(adventure)) inBackground(openGuide());
  });
}
