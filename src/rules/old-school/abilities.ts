import { say, type Text } from "../common/text.ts";

/** In the order in which they are rolled. */
export const ABILITIES = ["str", "int", "wis", "dex", "con", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];
export type Scores = Record<Ability, number>;

/** Wider than 3 to 18, since a campaign may change the dice. */
export const SCORE_RANGE = { min: 1, max: 20 };

/** The highest score of each band but the last. */
const BANDS = [3, 5, 8, 12, 15, 17];

const TABLES = {
  modifier: [-3, -2, -1, 0, 1, 2, 3],
  /** Initiative by DEX, and reactions by CHA. */
  slightModifier: [-2, -1, -1, 0, 1, 1, 2],
  openDoors: [1, 1, 1, 2, 3, 4, 5],
  languages: [0, 0, 0, 0, 1, 2, 3],
  retainers: [1, 2, 3, 4, 5, 6, 7],
  loyalty: [4, 5, 6, 7, 8, 9, 10],
  xpPercent: [-20, -20, -10, 0, 5, 10, 10],
};

/** A score under 3 counts as 3, and one over 18 as 18. */
export function lookUp(table: keyof typeof TABLES, score: number): number {
  return TABLES[table][BANDS.filter((top) => score > top).length] ?? 0;
}

export function abilityName(ability: Ability): Text {
  return say(`PRIMROSE.Ability.Name.${ability}`);
}
