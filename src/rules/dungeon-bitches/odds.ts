import { chanceOnTwoDice } from "../common/dice.ts";

export const TIERS = ["miss", "success", "overwhelming"] as const;
export type Tier = (typeof TIERS)[number];

export function tierOf(total: number): Tier {
  if (total <= 6) return "miss";
  return total <= 9 ? "success" : "overwhelming";
}

/** The exact chance, from 0 to 1, of each tier on 2d6 plus a modifier. */
export function moveOdds(modifier: number): Record<Tier, number> {
  if (!Number.isInteger(modifier)) {
    const given = typeof modifier === "number" ? String(modifier) : typeof modifier;
    throw new Error(`moveOdds needs a whole number as its modifier, but was given ${given}.`);
  }
  const chance = (tier: Tier): number => chanceOnTwoDice((total) => tierOf(total + modifier) === tier);
  return { miss: chance("miss"), success: chance("success"), overwhelming: chance("overwhelming") };
}
