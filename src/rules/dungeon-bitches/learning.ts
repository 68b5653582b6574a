import type { Doc } from "../common/world.ts";
import { hasMove } from "./move.ts";
import { spellRules, spellsOf } from "./spell.ts";

export const FIRST_SPELLS = 3;
export const ALL_SPELLS = 7;

/** How many spells her moves give her that she has yet to choose. */
export function spellsOwed(doc: Doc): number {
  if (!hasMove(doc, "witchcraft")) return 0;
  const known = spellsOf(doc).filter((spell) => !spellRules(spell).researched).length;
  return Math.max(0, (hasMove(doc, "expanded-repertoire") ? ALL_SPELLS : FIRST_SPELLS) - known);
}
