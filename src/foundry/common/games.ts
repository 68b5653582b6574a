import { GAMES, gamesIn, type Game } from "../../rules/common/games.ts";
import { ofEverything } from "./ledger/news.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "primrose.games": string[];
  }
}

const followers: (() => void)[] = [];

export function registerGames(): void {
  game.settings.register("primrose", "games", {
    scope: "world",
    config: false,
    type: Array,
    default: [],
    onChange() {
      for (const follow of followers) follow();
      ofEverything();
    },
  });
}

export function chosenGames(): Game[] {
  return gamesIn(game.settings.get("primrose", "games"));
}

export function isSetUp(): boolean {
  return chosenGames().length > 0;
}

/** Until a GM has chosen, nothing is hidden. */
export function playedGames(): Game[] {
  return isSetUp() ? chosenGames() : [...GAMES];
}

export function isPlayed(which: Game): boolean {
  return playedGames().includes(which);
}

/**
 * Registers a game's settings, now and whenever the games change. `config` says whether Foundry should list them.
 * Their values are kept either way.
 */
export function registerFor(which: Game, register: (config: boolean) => void): void {
  const follow = (): void => {
    register(isPlayed(which));
  };
  followers.push(follow);
  follow();
}
