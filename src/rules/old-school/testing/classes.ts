import { CLASS } from "../class.ts";
import { made } from "./content.ts";

const row = (level: number, xp: number, thac0: number, save: number, spells: number[], extras: string[]) => ({
  ...{ level, xp, thac0, spells, extras, hitDice: `${level}d6` },
  saves: { death: save, wands: save + 1, paralysis: save + 2, breath: save + 3, spells: save + 4 },
});

/** A made-up class that can do a little of everything. */
export const JACK = made(CLASS, "Jack", {
  primes: ["dex"],
  weapons: "blunt",
  features: [
    { level: 1, name: "Knife in the back", trait: "backstab", amount: 4 },
    { level: 1, name: "Keen eye", trait: "missileBonus", amount: 1 },
    { level: 1, name: "Small", trait: "armourAgainstLarge", amount: 2 },
    { level: 1, name: "Faith", trait: "turnUndead" },
    { level: 2, name: "Sharp ears", trait: "listen", amount: 3 },
  ],
  columns: [
    { name: "Title" },
    { name: "Locks", roll: "percent" },
    { name: "Pockets", roll: "pockets" },
    { name: "Hear", roll: "inSix", secret: true },
  ],
  levels: [
    row(1, 0, 19, 10, [1], ["Knave", "15%", "105", "1-2"]),
    row(2, 1000, 19, 10, [2], ["Rogue", "20%", "105", "3-in-6"]),
    row(3, 2000, 17, 8, [2, 1], ["Ace", "–", "105", "4"]),
    row(4, 4000, 17, 8, [2, 2], ["King", "30", "105", "4"]),
  ],
});
