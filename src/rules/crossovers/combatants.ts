import type { Doc } from "../common/world.ts";
import { BITCH, isBroken } from "../dungeon-bitches/character.ts";
import { DELVER } from "../old-school/delver.ts";
import { bodyOf, isDead } from "../old-school/fighter.ts";
import { MONSTER } from "../old-school/monster.ts";

/** What any game may know of the others' fighters. The tarot's conditions read this, so it imports nothing of the tarot. */

/** The GM's own. */
export const FOE_TYPES = [MONSTER, "denizen"];

/** Everyone who counts harm, ships aside. */
export const COMBATANT_TYPES = [BITCH, DELVER, "adventurer", ...FOE_TYPES];

export function isBrokenOrSlain(doc: Doc): boolean {
  return isBroken(doc) || isDead(doc);
}

export function hitPointsOf(doc: Doc): { value: number; max: number } | undefined {
  return bodyOf(doc)?.hp;
}
