export const TIERS = ["miss", "success", "overwhelming"] as const;
export type Tier = (typeof TIERS)[number];

const FACES = [1, 2, 3, 4, 5, 6];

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
  const tiers = FACES.flatMap((first) => FACES.map((second) => tierOf(first + second + modifier)));
  const chance = (tier: Tier): number => tiers.filter((rolled) => rolled === tier).length / tiers.length;
  return { miss: chance("miss"), success: chance("success"), overwhelming: chance("overwhelming") };
}
