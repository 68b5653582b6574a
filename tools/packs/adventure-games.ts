import { passagesFor } from "../../src/rules/common/game-passages.ts";
import { type Game, GAMES, gamesIn } from "../../src/rules/common/games.ts";
import { failOnAny, type Problem } from "../common/problems.ts";
import { isRecord } from "../common/structured.ts";

const WORLD_UUID = /(?:^|@UUID\[)((?:Actor|Item|JournalEntry|RollTable)\.\w{16})/g;
const NAMED_GAME = /data-game="([^"]*)"/g;

/** A document that an adventure holds. */
export interface Inline {
  file: string;
  type: string;
  document: { _id: string; name?: string; flags?: { primrose?: { game?: Game | undefined } } };
}

/** Flags are left out: what a character joins may be absent. */
function textsIn(data: unknown): string[] {
  if (typeof data === "string") return [data];
  if (Array.isArray(data)) return data.flatMap(textsIn);
  return isRecord(data) ? Object.entries(data).flatMap(([key, value]) => (key === "flags" ? [] : textsIn(value))) : [];
}

function brokenIn(game: Game, all: Inline[]): Problem[] {
  const isKept = ({ document }: Inline): boolean => (document.flags?.primrose?.game ?? game) === game;
  const absent = new Map(
    all.filter((each) => !isKept(each)).map((each) => [`${each.type}.${each.document._id}`, each]),
  );
  return all.filter(isKept).flatMap(({ file, document }) =>
    textsIn(document)
      .flatMap((text) => [...passagesFor([game], text).matchAll(WORLD_UUID)])
      .flatMap(([, uuid = ""]) => absent.get(uuid) ?? [])
      .map((target) => ({ file, cause: `links to ${target.file}, which a world of ${game} alone does not import` })),
  );
}

function unknownGames({ file, document }: Inline): Problem[] {
  return textsIn(document)
    .flatMap((text) => [...text.matchAll(NAMED_GAME)])
    .filter(([, name]) => !gamesIn([name]).length)
    .map(([written]) => ({ file, cause: `${written} must name one of: ${GAMES.join(", ")}` }));
}

/** A world imports only what its games need, so every link must hold in a world of each game alone. */
export function checkEachGame(all: Inline[]): void {
  failOnAny([...all.flatMap(unknownGames), ...GAMES.flatMap((game) => brokenIn(game, all))]);
}
