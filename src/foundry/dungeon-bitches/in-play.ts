import { BITCH } from "../../rules/dungeon-bitches/character.ts";

/** Whether anyone in this world plays this game. Until someone does, only its builder is on the bar. */
export function isInPlayHere(): boolean {
  return game.actors.some(({ type }) => type === BITCH);
}
