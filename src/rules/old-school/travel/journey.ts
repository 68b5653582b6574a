import { say, type Text } from "../../common/text.ts";

/** Where a party is, how it goes, and how far it has come. */

export const PLACES = ["dungeon", "wilds"] as const;
export type Place = (typeof PLACES)[number];

export const GAITS = ["careful", "quick"] as const;
export type Gait = (typeof GAITS)[number];

export const TERRAINS = [
  "road",
  "clear",
  "broken",
  "desert",
  "forest",
  "hills",
  "jungle",
  "mountains",
  "swamp",
] as const;
export type Terrain = (typeof TERRAINS)[number];

/** What each multiplies a day's distance by, and its chance in 6 of an encounter. */
export const GOING: Record<Terrain, { speed: number; chance: number }> = {
  road: { speed: 3 / 2, chance: 1 },
  clear: { speed: 1, chance: 1 },
  broken: { speed: 2 / 3, chance: 2 },
  desert: { speed: 2 / 3, chance: 2 },
  forest: { speed: 2 / 3, chance: 2 },
  hills: { speed: 2 / 3, chance: 2 },
  jungle: { speed: 1 / 2, chance: 3 },
  mountains: { speed: 1 / 2, chance: 3 },
  swamp: { speed: 1 / 2, chance: 3 },
};

/** Distances are counted in 36ths. Every pace in every terrain is a whole number of them, so nothing is ever rounded. */
export const PARTS = 36;

export const MEASURES = ["rooms", "hexes", "feet", "miles"] as const;
export type Measure = (typeof MEASURES)[number];

/** After this many turns on the move, the next should be a rest. */
export const TURNS_BETWEEN_RESTS = 5;

export type Journey = Record<Measure, number> & {
  place: Place;
  gait: Gait;
  terrain: Terrain;
  /** Dungeon turns spent, moving or resting. */
  turns: number;
  sinceRest: number;
};

/** What only a GM sets. Each place has the UUID of its encounter table, or a blank. */
export type Referee = Record<Place, string> & {
  /** In 6. With 0 it follows the place and the terrain. */
  chance: number;
  /** Players may not travel or rest. */
  leads: boolean;
};

function commonFactor(a: number, b: number): number {
  return b ? commonFactor(b, a % b) : a;
}

const GLYPHS: Partial<Record<string, string>> = { "1/2": "½", "1/3": "⅓", "2/3": "⅔", "1/4": "¼", "3/4": "¾" };

/** "2", "1⅓" or "1 + 2/9". With only a space, "1 2/9" is too easily read as twelve ninths. */
export function fraction(parts: number): string {
  const [whole, rest] = [Math.floor(parts / PARTS), parts % PARTS];
  if (!rest) return String(whole);
  const factor = commonFactor(PARTS, rest);
  const written = `${String(rest / factor)}/${String(PARTS / factor)}`;
  const glyph = GLYPHS[written];
  return [...(whole ? [String(whole)] : []), glyph ?? written].join(glyph ? "" : " + ");
}

export function distanceInWords(parts: number, measure: Measure): Text {
  const isOne = parts > 0 && parts <= PARTS;
  return say(isOne ? `PRIMROSE.Journey.One.${measure}` : `PRIMROSE.Journey.Many.${measure}`, {
    count: fraction(parts),
  });
}
