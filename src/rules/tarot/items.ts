import { addToItem, itemsOfType, type Held } from "../common/items.ts";
import type { Play } from "../common/play.ts";
import { say } from "../common/text.ts";
import type { Doc, Ref } from "../common/world.ts";
import type { Suit } from "./cards.ts";
import type { Effect } from "./effects.ts";
import { GEAR_HOOKS } from "./gear-hooks.ts";
import type { Frame } from "./weapons/traits.ts";

export const GEAR = "wormGear";
export const TALENT = "talent";
export const SPELL = "wormSpell";

export const CARRIED_AT = ["pack", "belt", "hand"] as const;
export const GEAR_KINDS = ["", "weapon", "armour", "helm", "shield", "light", "ration", "ammunition"] as const;
export const TIERS = ["impoverished", "common", "luxurious"] as const;

export const ERAS = ["antiquity", "industrial", "modern", "future"] as const;
export type Era = (typeof ERAS)[number];

export const XP_TO_MASTER = 7;
export const MOST_WOUNDED_TALENTS = 2;

export type Gear = {
  slug: string;
  kind: (typeof GEAR_KINDS)[number];
  tier: (typeof TIERS)[number];
  at: (typeof CARRIED_AT)[number];
  quantity: number;
  /** Each `bundle` of them, or part of one, takes this many slots. */
  slots: number;
  bundle: number;
  /** It is destroyed when its `notches` reach its `durability`. With 0 it takes none. */
  notches: number;
  durability: number;
  /** Ids from the closed list in traits.ts. Whatever a thing does, it does by a trait and never by its name. */
  traits: string[];
  /** The slug of what it shoots or burns. */
  uses: string;
  lit: boolean;
  /** Left in the one that is burning, and in a fresh one. */
  flickers: { value: number; max: number };
  /** Blank for what is on offer in every world. */
  era: Era | "";
  /** What it is built on, and takes its slots and further traits from. */
  frame: Frame | "";
  /** Shots gone since it was full, the actions spent on the next one, and the `deal` of the last of those. */
  charge: { fired: number; rammed: number; deal: string };
  wet: boolean;
  /** Its attachments, each a whole Item as JSON, so that they go wherever it goes. */
  fittings: { id: string; item: string }[];
};

export type Talent = {
  slug: string;
  /** Blank for one that comes from her kin. */
  path: Suit | "";
  /** The XP spent on it. At 7 it is mastered. */
  training: number;
  /** Uses that she has already paid for, in training with a mentor. */
  prepaid: number;
  wounded: boolean;
  /** Once it is mastered, a card of Pentacles pays for her minor Attack with a two-handed weapon. */
  twoHanded: boolean;
  /** One line, for her sheet and the card. */
  summary: string;
};

export type Spell = {
  slug: string;
  summary: string;
  concentration: boolean;
  /** What it does to each target. */
  wounds: number;
  heals: number;
  effect: Effect | "";
  /** The UUID of the table that is read when it goes wrong, or blank. */
  maleficence: string;
};

export function gearOf(doc: Pick<Doc, "items">): Held<Gear>[] {
  return itemsOfType(doc, GEAR);
}

export function talentsOf(doc: Pick<Doc, "items">): Held<Talent>[] {
  return itemsOfType(doc, TALENT);
}

export function spellsOf(doc: Pick<Doc, "items">): Held<Spell>[] {
  return itemsOfType(doc, SPELL);
}

export function isDestroyed({ notches, durability }: Gear): boolean {
  return durability > 0 && notches >= durability;
}

export function isUsable(gear: Gear): boolean {
  return gear.quantity > 0 && !isDestroyed(gear);
}

/** Armour and a helm are worn in belt slots. A shield or a weapon must be in her hand. */
export function isInUse(gear: Gear): boolean {
  return isUsable(gear) && gear.at === (gear.kind === "armour" || gear.kind === "helm" ? "belt" : "hand");
}

/** A destroyed thing stays on her sheet, useless, until she mends it or throws it away. */
export function notch(play: Play, owner: Ref, item: Held<Gear>, count = 1): void {
  const { notches, durability } = item.system;
  const now = notches + addToItem(play, owner, item, "notches", Math.max(0, Math.min(count, durability - notches)));
  const values = { name: owner.name, item: item.name, notches: now, durability };
  if (now > notches)
    play.note(say(now >= durability ? "PRIMROSE.Wound.Note.Destroyed" : "PRIMROSE.Wound.Note.Notched", values), owner);
  if (now > notches && now >= durability) for (const hook of GEAR_HOOKS) hook.destroyed?.(play, owner, item);
}
