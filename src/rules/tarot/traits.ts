import type { Held } from "../common/items.ts";
import type { Doc } from "../common/world.ts";
import { gearOf, isInUse, isUsable, type Gear } from "./items.ts";
import { frameOf, RANGED_TRAITS } from "./weapons/traits.ts";

/** All that gear can do by itself. */
export const TRAITS = [
  // Weapons.
  "cleave",
  "keenRiposte",
  "swiftRiposte",
  "sneaky",
  "thrown",
  "ignoresShields",
  "crushing",
  "missile",
  "piercing",
  "aim",
  "reload",
  ...RANGED_TRAITS,
  // Armour.
  "barsMagic",
  "wardsMagic",
  // Other gear.
  "oversized",
  "holderOnly",
  "bedroll",
  "tent",
  "fire",
  "mends",
  "poultice",
  "watery",
] as const;
export type Trait = (typeof TRAITS)[number];

/** Its own, and those of what it is built on. */
export function traitsOf(gear: Pick<Gear, "traits" | "frame">): string[] {
  return [...gear.traits, ...(frameOf(gear)?.traits ?? [])];
}

export function hasTrait(gear: Pick<Gear, "traits" | "frame">, trait: Trait): boolean {
  return traitsOf(gear).includes(trait);
}

/** Something that she has anywhere, and that still works. */
export function carriedWith(doc: Doc, trait: Trait): Held<Gear> | undefined {
  return gearOf(doc).find(({ system }) => isUsable(system) && hasTrait(system, trait));
}

/** Something that she is wearing or holding. */
export function inUseWith(doc: Doc, trait: Trait): Held<Gear> | undefined {
  return gearOf(doc).find(({ system }) => isInUse(system) && hasTrait(system, trait));
}
