import type { Game } from "./games.ts";

/** A paragraph or a list's item that concerns one game. It holds no other of its own tag. */
const PASSAGE = /<(p|li) data-game="([^"]*)"\s*>.*?<\/\1\s*>/gs;

/** An adventure's page as a table that plays only these games should read it. */
export function passagesFor(games: readonly Game[], html: string): string {
  return html.replace(PASSAGE, (passage, _tag, named) => (games.some((game) => game === named) ? passage : ""));
}
