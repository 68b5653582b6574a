import type { Doc } from "../../common/world.ts";
import { weaponsOf } from "../items.ts";
import { monsterOf } from "../monster.ts";

/** In the order in which tied sides are listed. */
export const SIDES = ["party", "foes", "neutrals"] as const;
export type Side = (typeof SIDES)[number];

/** One round of one combat. */
export type Round = { combat: string; round: number };

/** The Table keeps these. A `hidden` side is one that the players cannot see. */
export type SideRoll = Round & { id: string; side: Side; face: number; hidden: boolean };

/** The initiative of whoever is slow, which is under any face of the die. */
const LAST = 0;

export function sideRollsOn(table: Doc | undefined): SideRoll[] {
  return (table?.system.initiative ?? []) as SideRoll[];
}

export function rollsIn(table: Doc | undefined, { combat, round }: Round): SideRoll[] {
  return sideRollsOn(table).filter((roll) => roll.combat === combat && roll.round === round);
}

export function isSlow(doc: Doc): boolean {
  const isHeld = weaponsOf(doc).some(({ system }) => system.slow && system.equipped && system.quantity > 0);
  return isHeld || !!monsterOf(doc)?.slow;
}

export function initiativeOf(doc: Doc | undefined, { face }: SideRoll): number {
  return doc && isSlow(doc) ? LAST : face;
}
