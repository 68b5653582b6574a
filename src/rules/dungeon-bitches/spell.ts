import type { Doc, ItemData } from "../common/world.ts";

export const SPELL = "bitchSpell";

export const DURATIONS = ["atWill", "temporary", "untilNoticed"] as const;

export type Spell = {
  slug: string;
  summary: string;
  duration: (typeof DURATIONS)[number];
  /** It would make its subject helpless. */
  ensnares: boolean;
  /** Devised through Magical Research, and so not one of the seven. */
  researched: boolean;
};

export function spellRules(item: ItemData): Spell {
  return item.system as Spell;
}

export function spellsOf(doc: Doc): ItemData[] {
  return doc.items.filter(({ type }) => type === SPELL);
}
