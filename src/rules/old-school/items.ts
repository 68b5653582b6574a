import { itemsOfType, type Held } from "../common/items.ts";
import type { Doc, ItemData } from "../common/world.ts";
import type { DelverClass } from "./class.ts";

export const WEAPON = "delverWeapon";
export const ARMOUR = "delverArmour";
export const GEAR = "delverGear";
export const CARRIED_TYPES: readonly string[] = [WEAPON, ARMOUR, GEAR];

export const ARMOUR_KINDS = ["leather", "chain", "plate", "shield"] as const;

/** `bag`: a backpack or sack, which adds to her block. A bag and a `container` can hold other things. */
export const GEAR_USES = ["", "bag", "container", "light", "fuel", "ration", "ammunition", "treasure"] as const;

export type Carried = {
  slug: string;
  /** Single things: 20 arrows are 20. */
  quantity: number;
  /** What one `lot` of them costs, in the standard coin. For treasure, what it is worth. */
  cost: number;
  lot: number;
  /** Of one, in coins. */
  weight: number;
  /** Each `bundle` of them, or part of one, takes this many slots. */
  slots: number;
  bundle: number;
  /** Worn, or ready to hand. */
  equipped: boolean;
  /** The id of the Item that it is in. If she has no such Item, it is loose. */
  container: string;
};

export type Weapon = Carried & {
  damage: string;
  melee: boolean;
  missile: boolean;
  /** In feet. */
  range: { short: number; medium: number; long: number };
  /** An enchantment, which adds to attack and damage. */
  bonus: number;
  slow: boolean;
  twoHanded: boolean;
  blunt: boolean;
  reload: boolean;
  /** The slug of the gear that each shot uses up. */
  ammunition: string;
  /** Throwing it uses it up, as with oil. */
  spent: boolean;
  /** It harms nothing else, as with holy water. */
  undeadOnly: boolean;
};

export type Armour = Carried & {
  kind: (typeof ARMOUR_KINDS)[number];
  /** How much better than no armour: leather 2, chain 4, plate 6, a shield 1. */
  protection: number;
  bonus: number;
};

export type Gear = Carried & {
  use: (typeof GEAR_USES)[number];
  /** Treasure that has given its XP. */
  awarded: boolean;
  /** In coins, or 0 for no limit. */
  capacity: number;
  /** `fuel` is the slug of what it burns. Without one, it burns itself. */
  light: { turns: number; radius: number; fuel: string };
};

export const carriedBy = (doc: Pick<Doc, "items">): Held<Carried>[] => itemsOfType(doc, ...CARRIED_TYPES);
export const weaponsOf = (doc: Pick<Doc, "items">): Held<Weapon>[] => itemsOfType(doc, WEAPON);
export const armourOf = (doc: Pick<Doc, "items">): Held<Armour>[] => itemsOfType(doc, ARMOUR);
export const gearOf = (doc: Pick<Doc, "items">): Held<Gear>[] => itemsOfType(doc, GEAR);

export function mayWield(role: DelverClass | undefined, { slug, blunt, spent }: Weapon): boolean {
  // Anyone can throw a flask.
  if (!role || role.weapons === "any" || spent) return true;
  return role.weapons === "blunt" ? blunt : role.weaponList.includes(slug) === (role.weapons === "only");
}

export function mayWear(role: DelverClass | undefined, { kind }: Armour): boolean {
  if (!role) return true;
  if (kind === "shield") return role.shield;
  if (role.armour === "any" || role.armour === "none") return role.armour === "any";
  return ARMOUR_KINDS.indexOf(kind) <= ARMOUR_KINDS.indexOf(role.armour);
}

export function isFreshTreasure({ type, system }: ItemData): boolean {
  return type === GEAR && system.use === "treasure" && !system.awarded;
}
