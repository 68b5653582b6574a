import type { Doc, ItemData } from "../common/world.ts";
import { lookUp, type Ability, type Scores } from "./abilities.ts";
import type { Saves } from "./saves.ts";

/** A class is data alone. The seven of B/X have no code of their own. */

export const CLASS = "delverClass";
export const MAX_LEVEL = 100;

/** All that a feature can do by itself. `amount` is a bonus, or for the last three a chance in 6. */
export const TRAITS = [
  "",
  "turnUndead",
  "backstab",
  "missileBonus",
  "armourAgainstLarge",
  "listen",
  "secretDoors",
  "roomTraps",
] as const;
export type Trait = (typeof TRAITS)[number];

/** How an extra column of the level table is rolled, if it is. `pockets` is a percentage that a victim's level lowers. */
export const COLUMN_ROLLS = ["", "percent", "pockets", "inSix"] as const;
export const ARMOUR_RIGHTS = ["any", "chain", "leather", "none"] as const;
/** `only` and `except` read the class's `weaponList`. */
export const WEAPON_RIGHTS = ["any", "blunt", "only", "except"] as const;

export type ClassLevel = {
  level: number;
  xp: number;
  /** As tables print it: `3d6`, or `9d6+2*`, where the star means that CON no longer counts. */
  hitDice: string;
  thac0: number;
  saves: Saves;
  /** Slots, from first-level spells up. */
  spells: number[];
  /** One cell for each of the class's `columns`. */
  extras: string[];
};

export type Feature = { level: number; name: string; text: string; trait: Trait; amount: number };
export type Column = { name: string; roll: (typeof COLUMN_ROLLS)[number]; secret: boolean };

export type DelverClass = {
  slug: string;
  /** The least score that she needs in each ability, or 0. */
  requirements: Scores;
  primes: Ability[];
  /** The best that she qualifies for applies. With none, her lowest prime requisite is looked up. */
  xpBonuses: { percent: number; needs: Scores }[];
  armour: (typeof ARMOUR_RIGHTS)[number];
  shield: boolean;
  weapons: (typeof WEAPON_RIGHTS)[number];
  /** Slugs of weapons. */
  weaponList: string[];
  /** The slug of the class most like it, whose starting packs it takes. Blank for one that has its own. */
  like: string;
  /** What every member of the class speaks. */
  languages: string;
  features: Feature[];
  columns: Column[];
  levels: ClassLevel[];
};

export function classRules({ system }: ItemData): DelverClass {
  return system as DelverClass;
}

export function classItemOf({ items }: Pick<Doc, "items">): ItemData | undefined {
  return items.find(({ type }) => type === CLASS);
}

export function classOf(doc: Pick<Doc, "items">): DelverClass | undefined {
  const item = classItemOf(doc);
  return item && classRules(item);
}

/** Past the end of the table, its last row holds. */
export function rowAt(role: DelverClass | undefined, level: number): ClassLevel | undefined {
  return role?.levels.findLast((row) => row.level <= level);
}

export function rowAfter(role: DelverClass | undefined, level: number): ClassLevel | undefined {
  return role?.levels.find((row) => row.level > level);
}

/** The strongest feature with that trait that she has at her level. */
export function featureWith(role: DelverClass | undefined, level: number, trait: Trait): Feature | undefined {
  const held = role?.features.filter((feature) => feature.trait === trait && feature.level <= level);
  return held?.toSorted((a, b) => b.amount - a.amount)[0];
}

export function meets(scores: Scores, needs: Scores): boolean {
  return Object.entries(needs).every(([ability, least]) => scores[ability as Ability] >= least);
}

/** What her prime requisites add to her XP, in percent. */
export function xpPercent(role: DelverClass | undefined, scores: Scores): number {
  if (role?.xpBonuses.length) {
    return Math.max(0, ...role.xpBonuses.filter(({ needs }) => meets(scores, needs)).map(({ percent }) => percent));
  }
  return role?.primes.length ? lookUp("xpPercent", Math.min(...role.primes.map((prime) => scores[prime]))) : 0;
}
