import type { Campaign } from "../common/world.ts";

export const LOAD_MODES = ["slots", "basic", "detailed"] as const;
export type LoadMode = (typeof LOAD_MODES)[number];

/** The world settings that are on or off, by name, with their defaults. The last two are options of the base game. */
export const SWITCHES = {
  kindAbilityDice: true,
  anyClass: true,
  startingPacks: true,
  paceTable: true,
  haggling: true,
  silverStandard: true,
  playReports: true,
  variableDamage: true,
  ascendingArmour: false,
};

export type Switch = keyof typeof SWITCHES;
export type HouseRules = Record<Switch, boolean> & { loadMode: LoadMode; lightTreasure: number };

/** The most treasure, in coins, that does not slow her under the basic count, unless the GM says otherwise. */
export const LIGHT_TREASURE = 800;

export function houseRules(campaign: Pick<Campaign, "setting">): HouseRules {
  const switches = Object.entries(SWITCHES).map(([name, usual]) => [name, campaign.setting(name) ?? usual]);
  const loadMode = LOAD_MODES.find((mode) => mode === campaign.setting("loadMode")) ?? "slots";
  const lightTreasure = Math.max(0, Number(campaign.setting("lightTreasure") ?? LIGHT_TREASURE));
  return { ...(Object.fromEntries(switches) as Record<Switch, boolean>), loadMode, lightTreasure };
}
