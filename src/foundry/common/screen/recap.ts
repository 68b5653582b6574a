import type { GameNight } from "../../../rules/common/game-night.ts";
import { deriveId } from "../../../rules/common/ids.ts";
import { say } from "../../../rules/common/text.ts";
import { ofEverything } from "../ledger/news.ts";
import { drawTemplate } from "../templates.ts";
import { openSheet } from "../windows/open-sheet.ts";
import { inWords } from "../words.ts";
import { lookOut } from "./lookout.ts";
import { recapContext } from "./recap-context.ts";

/** In characters. */
export const MAX_FOREWORD = 5_000;

/** What the GM adds in her own words. */
type Telling = { title: string; foreword: string };

/** Every tab works out the same id, so a night has one recap however many GMs ask for it. */
function idOf({ ended, until }: GameNight): string {
  return deriveId("recap", ended, until);
}

export function recapOf(night: GameNight): JournalEntry.Implementation | undefined {
  return game.journal.get(idOf(night));
}

/** A journal entry of one page, which every player can read. */
export function recapData(name: string, content: string): JournalEntry.CreateData {
  const page = { name, type: "text" as const, text: { format: CONST.JOURNAL_ENTRY_PAGE_FORMATS.HTML, content } };
  return { name, pages: [page], ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } };
}

async function write(night: GameNight, { title, foreword }: Telling): Promise<void> {
  const content = await drawTemplate("systems/primrose/templates/common/recap.hbs", recapContext(lookOut(), foreword));
  const name = inWords(say(title ? "PRIMROSE.Recap.Titled" : "PRIMROSE.Night.Number", { night: night.ended, title }));
  try {
    await JournalEntry.implementation.create({ ...recapData(name, content), _id: idOf(night) }, { keepId: true });
  } catch (error) {
    if (!recapOf(night)) throw error;
  }
  ofEverything();
}

/** A second press waits for the first, since Foundry shows an error for an id that is taken. */
let writing: Promise<void> | undefined;

/** Opens the last game night's recap. It is written first if there is none, as when a tab closed too soon. */
export async function showRecap(telling: Telling = { title: "", foreword: "" }): Promise<void> {
  const night = lookOut().gameNight();
  if (!recapOf(night)) {
    writing ??= write(night, telling).finally(() => {
      writing = undefined;
    });
    await writing;
  }
  await openSheet(recapOf(night));
}
