import type { Held } from "../../common/items.ts";
import { say } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import type { HouseRules } from "../house-rules.ts";
import { armourOf, carriedBy, GEAR, type Carried } from "../items.ts";
import type { Monster } from "../monster.ts";
import { FULL_SPEED, INCHES_A_BLOCK } from "./movement.ts";
import { coinBurden, coinCount, itemBurden, type Burden } from "./slots.ts";

/** The two B/X counts, in which everything is weighed in coins. */

export const MAX_LOAD = 1600;
export const GEAR_WEIGHT = 80;
export const RIDER_WEIGHT = 1500;

/** She moves at `inches` with any load up to `most`. Past the last band she cannot move. */
export type Band = { most: number; inches: number };

const DETAILED: Band[] = [
  { most: 400, inches: 12 },
  { most: 600, inches: 9 },
  { most: 800, inches: 6 },
  { most: MAX_LOAD, inches: 3 },
];

const IN_ARMOUR = { leather: 9, chain: 6, plate: 6, shield: FULL_SPEED };

/** Fractions of a coin add up to a hair over a limit unless they are rounded. */
export function rounded(weight: number): number {
  return Math.round(weight * 100) / 100;
}

export function weightOf({ system }: Held<Carried>): number {
  return rounded(system.weight * system.quantity);
}

export function isTreasure({ type, system }: Held<Carried>): boolean {
  return type === GEAR && system.use === "treasure";
}

/** The basic count weighs only treasure. The detailed one adds arms and armour, and a flat weight for all other gear. */
export function weightBurdens(doc: Doc, { loadMode }: HouseRules): Burden[] {
  const isDetailed = loadMode === "detailed";
  const held = carriedBy(doc).filter(({ system }) => system.quantity > 0);
  const weighed = held.filter((item) => isTreasure(item) || (isDetailed && item.type !== GEAR));
  const sundries = isDetailed && weighed.length < held.length ? GEAR_WEIGHT : 0;
  return [
    ...weighed.map((item) => itemBurden(item, weightOf(item))),
    { kind: "item", name: say("PRIMROSE.Load.Sundries"), amount: sundries } satisfies Burden,
    coinBurden(doc, coinCount(doc)),
  ].filter(({ amount }) => amount > 0);
}

/** The worn armour that slows her most under the basic count, if any does. */
export function slowingArmour(doc: Doc): { name: string; inches: number } | undefined {
  return armourOf(doc)
    .filter(({ system }) => system.equipped && system.quantity > 0)
    .map(({ name, system }) => ({ name, inches: IN_ARMOUR[system.kind] }))
    .sort((a, b) => a.inches - b.inches)
    .find(({ inches }) => inches < FULL_SPEED);
}

export function delverBands(doc: Doc, { loadMode, lightTreasure }: HouseRules): Band[] {
  if (loadMode === "detailed") return DETAILED;
  const inches = slowingArmour(doc)?.inches ?? FULL_SPEED;
  const light = { most: Math.min(lightTreasure, MAX_LOAD), inches };
  return light.most < MAX_LOAD ? [light, { most: MAX_LOAD, inches: inches - INCHES_A_BLOCK }] : [light];
}

/** A beast goes at full speed with what it can carry, and at half with up to twice that. A cart doubles both. */
export function beastBands({ carries, cart, movement }: Monster): Band[] {
  const most = carries * (cart ? 2 : 1);
  return [
    { most, inches: movement },
    { most: most * 2, inches: movement / 2 },
  ];
}
