import { NORMAL_HUMAN, savesFrom, type Saves } from "./saves.ts";

/** A monster's hit dice, and all that follows from them. Half a die counts 0.5, and a normal human 0. */
export type HitDice = { count: number; bonus: number; stars: number };

const PATTERN = /^(?:(nh)|(½|1\/2|0?\.5|1?d4)|(\d{1,2})(?:d8)?)([+-]\d{1,3})?(\*{0,9})(?:hd)?(?:\(\d{1,4}hp\))?$/;

/** As stat blocks write them: `2`, `3+1**`, `1-1`, `1/2`, `NH`, `2d8+1` or `4* (18hp)`. */
export function parseHitDice(text: string): HitDice | undefined {
  // Closing up the space in `1 2` would make it twelve.
  if (/\d\s+\d/.test(text)) return undefined;
  const match = PATTERN.exec(text.toLowerCase().replace(/\s/g, "").replace(/[−–]/g, "-"));
  if (!match) return undefined;
  const [, , half, whole = "0", bonus = "0", stars = ""] = match;
  return { count: half ? 0.5 : Number(whole), bonus: Number(bonus), stars: stars.length };
}

/** The most hit dice of each band, from THAC0 19 down. */
const ATTACK_BANDS = [1, 2, 3, 4, 5, 6, 7, 9, 11, 13, 15, 17, 19, 21];

/** A plus moves her up a band. */
export function thac0For({ count, bonus }: HitDice): number {
  if (!count) return NORMAL_HUMAN.thac0;
  return 19 - ATTACK_BANDS.filter((top) => count + (bonus > 0 ? 0.5 : 0) > top).length;
}

/** For each three hit dice. */
const SAVE_BANDS = [
  [12, 13, 14, 15, 16],
  [10, 11, 12, 13, 14],
  [8, 9, 10, 10, 12],
  [6, 7, 8, 8, 10],
  [4, 5, 6, 5, 8],
  [2, 3, 4, 3, 6],
  [2, 2, 2, 2, 4],
  [2, 2, 2, 2, 2],
];

function isUnderOne({ count, bonus }: HitDice): boolean {
  return count < 1 || (count === 1 && bonus < 0);
}

export function savesFor(dice: HitDice): Saves {
  if (isUnderOne(dice)) return NORMAL_HUMAN.saves;
  return savesFrom(SAVE_BANDS[Math.min(Math.ceil(dice.count / 3), SAVE_BANDS.length) - 1] ?? []);
}

/** The fewest hit dice of each band, where a plus is a half; its XP; and the XP for each star. */
const XP_BANDS = [
  [0, 5, 1],
  [1, 10, 3],
  [1.5, 15, 4],
  [2, 20, 5],
  [2.5, 25, 10],
  [3, 35, 15],
  [3.5, 50, 25],
  [4, 75, 50],
  [4.5, 125, 75],
  [5, 175, 125],
  [5.5, 225, 175],
  [6, 275, 225],
  [6.5, 350, 300],
  [7, 450, 400],
  [8, 650, 550],
  [9, 900, 700],
  [11, 1100, 800],
  [13, 1350, 950],
  [17, 2000, 1150],
  [21, 2500, 2000],
] as const;
const XP_PER_FURTHER_DIE = 250;

export function xpFor(dice: HitDice): number {
  const rank = isUnderOne(dice) ? 0 : dice.count + (dice.bonus > 0 ? 0.5 : 0);
  const [, base, perStar] = XP_BANDS.findLast(([least]) => rank >= least) ?? XP_BANDS[0];
  const further = Math.max(0, dice.count - 21) * XP_PER_FURTHER_DIE;
  return base + further + dice.stars * (perStar + further);
}

/** A d8 for each die, or a d4 for less than one. */
export function hitPointDice({ count, bonus }: HitDice): { count: number; sides: number; bonus: number } {
  return count < 1 ? { count: 1, sides: 4, bonus } : { count, sides: 8, bonus };
}
