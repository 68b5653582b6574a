import type { Play } from "../common/play.ts";
import { Refusal } from "../common/text.ts";
import type { Doc } from "../common/world.ts";
import type { Body } from "./delver.ts";
import { parseHitDice, savesFor, thac0For, xpFor, type HitDice } from "./hit-dice.ts";
import type { Nature } from "./natures.ts";
import { SAVES, savesFrom, type Save, type Saves } from "./saves.ts";

export const MONSTER = "monster";
export const MAX_STRIKES = 12;
export const ARMOUR_RANGE = { min: -20, max: 20 };

/** How an attack finds its mark: by a roll against all her armour, against its magic alone, or with no roll. */
export const AIMS = ["armour", "ghostly", "unerring"] as const;

/** What follows a hit: the written effect, the zombie sickness, or a choice between the damage and the effect. */
export const BRINGS = ["effect", "sickness", "choice"] as const;

/** `mundane` is all physical harm that is not magical. */
export const IMMUNITIES = ["poison", "pain", "cold", "drowning", "mundane"] as const;
export type Immunity = (typeof IMMUNITIES)[number];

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
  aim: (typeof AIMS)[number];
  brings: (typeof BRINGS)[number];
  /** Of what a save would stop, or with no save, of the whole attack. */
  nature: Nature;
};

export type Monster = Body & {
  hitDice: string;
  /** Descending, whichever way the world shows it. */
  ac: number;
  /** 0 follows the hit dice. */
  overrides: { thac0: number; xp: number; saves: Saves };
  /** One row of a class's table, copied when it was chosen. With no `name`, its saves follow the hit dice. */
  savesAs: { slug: string; name: string; level: number; saves: Saves };
  /** Its tokens take its hit points as they are, and roll none. */
  fixedHp: boolean;
  attacks: MonsterAttack[];
  morale: number;
  /** The checks that it has passed in this encounter. */
  moralePasses: number;
  /** In inches. */
  movement: number;
  appearing: string;
  undead: boolean;
  immune: Record<Immunity, boolean>;
  /** It takes half of any harm that is both magical and physical. */
  halvesMagic: boolean;
  /** There is only one, so its tokens are linked to it. */
  unique: boolean;
  large: boolean;
  /** It acts last in every round. */
  slow: boolean;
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

export function requireMonster(play: Play, uuid: string): { doc: Doc; monster: Monster } {
  const doc = play.require(uuid);
  const monster = monsterOf(doc);
  if (!monster) throw new Refusal("PRIMROSE.Monster.NotOne", { name: doc.name });
  return { doc, monster };
}

/** Hit dice that cannot be read count as one, and the sheet says so. */
export function hitDiceOf({ hitDice }: Pick<Monster, "hitDice">): HitDice {
  return parseHitDice(hitDice) ?? ONE_DIE;
}

export type MonsterNumbers = { thac0: number; saves: Saves; xp: number };

/** What it has wherever nothing is overridden. */
export function usualNumbers(monster: Pick<Monster, "hitDice" | "savesAs">): MonsterNumbers {
  const [dice, { name, saves }] = [hitDiceOf(monster), monster.savesAs];
  return { thac0: thac0For(dice), saves: name ? saves : savesFor(dice), xp: xpFor(dice) };
}

export function monsterNumbers(monster: Monster): MonsterNumbers {
  const [usual, { thac0, saves, xp }] = [usualNumbers(monster), monster.overrides];
  return {
    thac0: thac0 || usual.thac0,
    saves: savesFrom(SAVES.map((save) => saves[save] || usual.saves[save])),
    xp: xp || usual.xp,
  };
}
