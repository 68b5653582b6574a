import { UNITS } from "../common/clock.ts";
import { itemsOfType, type Held } from "../common/items.ts";
import type { Doc } from "../common/world.ts";
import { STORES } from "./ship.ts";

export const GOOD = "seaGood";

/** Where it goes when it comes aboard. */
export const PLACES = ["hold", ...STORES, "overboard"] as const;

/** `each` and `one` come besides the yield. `half` takes half of it, and `halfAsOne` makes one thing of that half. */
export const SHARES = ["each", "one", "half", "halfAsOne"] as const;

export const EATEN_EFFECTS = ["lotus", "nectar", "modifier", "doubleXp", "omen"] as const;
export const AIMED_EFFECTS = ["poison", "coma", "toxin", "holyWater"] as const;
export const GOOD_EFFECTS = ["none", ...EATEN_EFFECTS, ...AIMED_EFFECTS] as const;

export type Good = {
  slug: string;
  quantity: number;
  perSlot: number;
  /** By the world clock. */
  gathered: number;
  /** In days, or 0 for ever. */
  keeps: number;
  /** Of one, in the standard coin. */
  worth: number;
  /** One of it is a meal. */
  food: boolean;
  stores: (typeof PLACES)[number];
  byProduct: { slug: string; share: (typeof SHARES)[number] };
  effect: (typeof GOOD_EFFECTS)[number];
  /** What a lotus or a day's modifier adds to every roll. */
  value: number;
  /** The dice of its damage, or of a coma's hours. */
  roll: string;
  /** The minutes that a lotus's high lasts. A second `perilous` one in a run forces a save. */
  high: { fresh: number; kept: number; perilous: boolean };
};

export function goodsAmong(doc: Pick<Doc, "items">): Held<Good>[] {
  return itemsOfType(doc, GOOD);
}

export function spoilsAt({ gathered, keeps }: Good): number {
  return keeps ? gathered + keeps * UNITS.days : Infinity;
}

export function isSpoiled(good: Good, time: number): boolean {
  return time >= spoilsAt(good);
}

/** The stacks that can still be used, oldest first. */
export function soundGoods(ship: Pick<Doc, "items">, time: number): Held<Good>[] {
  return goodsAmong(ship)
    .filter(({ system }) => system.quantity > 0 && !isSpoiled(system, time))
    .sort((a, b) => a.system.gathered - b.system.gathered);
}

export function isEaten({ food, effect }: Good): boolean {
  return food || EATEN_EFFECTS.some((eaten) => eaten === effect);
}

export function isAimed({ effect }: Good): boolean {
  return AIMED_EFFECTS.some((aimed) => aimed === effect);
}
