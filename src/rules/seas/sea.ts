import { itemsOfType, type Held } from "../common/items.ts";
import type { Doc } from "../common/world.ts";

export const SEA = "sea";

/** What data cannot say. Each names a set of hooks in `perils/hooks.ts`. */
export const PERILS = ["", "maelstrom", "zombies", "whales"] as const;

export const TIMES = ["watch", "day", "night"] as const;
export const OUTCOMES = ["text", "table", "good", "monsters", "peril"] as const;

export const MAX_CHECKS = 8;

export type SeaCheck = {
  id: string;
  name: string;
  when: (typeof TIMES)[number];
  /** It is made only while the crew has orders to search. */
  needsSearch: boolean;
  /** It comes up on `chance` or less, on a die of `sides`. */
  chance: number;
  sides: number;
  /** The die while the crew searches, or 0 for the same one. */
  searchSides: number;
  /** Each miss adds `chance` again, until it comes up. */
  cumulative: boolean;
  outcome: (typeof OUTCOMES)[number];
  /** What the crew is told. */
  text: string;
  /** The table, good or actor: a UUID, a content link, or the slug of a good or a shipped table. */
  subject: string;
  /** How many goods or monsters, as dice. */
  number: string;
  /** Only the GM learns what came of it. */
  secret: boolean;
  /** A longer passage ends with this watch. */
  halts: boolean;
};

export type Sea = {
  slug: string;
  /** One line, for the card and the ship's sheet. */
  epithet: string;
  picture: string;
  /** It multiplies all healing aboard. */
  healing: number;
  /** What is caught comes from `table`, or else is `good`, or else is plain meals. */
  fishing: { factor: number; table: string; good: string };
  /** The slugs of what can be gathered at will. */
  goods: string[];
  checks: SeaCheck[];
  peril: (typeof PERILS)[number];
};

/** What a vessel that is on no sea sails by. */
export const PLAIN_WATER: Sea = {
  slug: "",
  epithet: "",
  picture: "",
  healing: 1,
  fishing: { factor: 1, table: "", good: "" },
  goods: [],
  checks: [],
  peril: "",
};

export function seasAmong(doc: Pick<Doc, "items">): Held<Sea>[] {
  return itemsOfType(doc, SEA);
}

export function seaOf(ship: Pick<Doc, "items">): Held<Sea> | undefined {
  return seasAmong(ship).at(-1);
}

export function watersOf(ship: Pick<Doc, "items">): Sea {
  return seaOf(ship)?.system ?? PLAIN_WATER;
}
