import { GAMES, gamesIn, type Game } from "../../rules/common/games.ts";
import { ofEverything } from "./ledger/news.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "primrose.games": string[];
  }
}

export function registerGames(): void {
  game.settings.register("primrose", "games", {
    scope: "world",
    config: false,
    type: Array,
    default: [],
    onChange: ofEverything,
  });
}

function chosenGames(): Game[] {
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
