import type { Game } from "./games.ts";

/** Which players are given an empty character, and which character each is assigned. */

export interface Holding {
  id: string;
  game: Game;
  isBlank: boolean;
}

export interface Player {
  /** The characters that she owns, of any game, but for those lent to her. */
  holds: Holding[];
  /** The id of her assigned character. */
  assigned?: string;
  /** The id of the character that she was given or came with. Blank if she was passed over, and nothing for a newcomer. */
  gift?: string;
}

/** Her characters in the games that are played, those that are made first. */
export function inPlay({ holds }: Player, games: Game[]): Holding[] {
  return holds.filter(({ game }) => games.includes(game)).sort((a, b) => Number(a.isBlank) - Number(b.isBlank));
}

/** A newcomer is given one unasked, once. If the GM then deletes it, it stays deleted. */
export function isOwedGift(player: Player, games: Game[]): boolean {
  return player.gift === undefined && inPlay(player, games).length === 0;
}

/** The character to assign in place of a gift that she left empty, once she has made another. */
export function successor(player: Player, games: Game[]): Holding | undefined {
  const isLeftEmpty = player.holds.some(({ id, isBlank }) => isBlank && id === player.gift && id === player.assigned);
  return isLeftEmpty ? inPlay(player, games).find(({ isBlank }) => !isBlank) : undefined;
}
