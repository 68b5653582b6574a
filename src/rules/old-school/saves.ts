import { say, type Text } from "../common/text.ts";

export const SAVES = ["death", "wands", "paralysis", "breath", "spells"] as const;
export type Save = (typeof SAVES)[number];
export type Saves = Record<Save, number>;

/** From the five numbers in their usual order. */
export function savesFrom([
  death = 20,
  wands = 20,
  paralysis = 20,
  breath = 20,
  spells = 20,
]: readonly number[]): Saves {
  return { death, wands, paralysis, breath, spells };
}

/** How someone with no class fights and saves. */
export const NORMAL_HUMAN = { thac0: 20, saves: savesFrom([14, 15, 16, 17, 18]) };

export function saveName(save: Save): Text {
  return say(`PRIMROSE.Save.Name.${save}`);
}
