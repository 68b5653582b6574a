/** What a table chooses among. `old-school` includes the seas, and `tarot` its hacks and the pubcrawl. */
export const GAMES = ["dungeon-bitches", "old-school", "tarot"] as const;

export type Game = (typeof GAMES)[number];

/** The games that a list names, once each and in their usual order. */
export function gamesIn(names: unknown): Game[] {
  return Array.isArray(names) ? GAMES.filter((game) => names.includes(game)) : [];
}
