import type { Doc } from "../common/world.ts";
import type { Body } from "./delver.ts";
import { parseHitDice, savesFor, thac0For, xpFor, type HitDice } from "./hit-dice.ts";
import { SAVES, savesFrom, type Save, type Saves } from "./saves.ts";

export const MONSTER = "monster";
export const MAX_STRIKES = 12;

export type MonsterAttack = {
  id: string;
  name: string;
  /** How many times it strikes in one routine. */
  count: number;
  /** Blank for an attack that only brings its effect. */
  damage: string;
  bonus: number;
  /** What a hit forces, and what befalls whoever fails it. */
  save: Save | "";
  effect: string;
};

export type Monster = Body & {
  hitDice: string;
  /** Descending, whichever way the world shows it. */
  ac: number;
  /** 0 follows the hit dice. */
  overrides: { thac0: number; xp: number; saves: Saves };
  attacks: MonsterAttack[];
  morale: number;
  /** In inches. */
  movement: number;
  appearing: string;
  undead: boolean;
  large: boolean;
  /** It has run or yielded, or was turned. */
  fled: boolean;
  /** A beast of burden carries for a party, and is worth no XP to it. */
  burden: boolean;
  /** The beast draws a cart. */
  cart: boolean;
  /** What the beast bears at full speed under the B/X counts, in coins. */
  carries: number;
};

const ONE_DIE: HitDice = { count: 1, bonus: 0, stars: 0 };

export function monsterOf(doc: Doc | undefined): Monster | undefined {
  return doc?.type === MONSTER ? (doc.system as Monster) : undefined;
}

/** Hit dice that cannot be read count as one, and the sheet says so. */
export function hitDiceOf({ hitDice }: Pick<Monster, "hitDice">): HitDice {
  return parseHitDice(hitDice) ?? ONE_DIE;
}

export function monsterNumbers(monster: Monster): { thac0: number; saves: Saves; xp: number } {
  const [dice, { thac0, saves, xp }] = [hitDiceOf(monster), monster.overrides];
  const usual = savesFor(dice);
  return {
    thac0: thac0 || thac0For(dice),
    saves: savesFrom(SAVES.map((save) => saves[save] || usual[save])),
    xp: xp || xpFor(dice),
  };
}
