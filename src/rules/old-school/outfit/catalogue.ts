import { itemsOfType, type Held } from "../../common/items.ts";
import type { Campaign, ItemData } from "../../common/world.ts";
import { CLASS, type DelverClass } from "../class.ts";
import { CARRIED_TYPES, carriedBy, type Carried } from "../items.ts";
import { SPELL, spellsOf, type Spell } from "../spells.ts";

/** All that a new delver can be given. */
export interface Catalogue {
  classes: Held<DelverClass>[];
  equipment: Held<Carried>[];
  spells: Held<Spell>[];
}

function inOrder(a: ItemData, b: ItemData): number {
  return a.name.localeCompare(b.name);
}

export async function readCatalogue(campaign: Campaign): Promise<Catalogue> {
  const items = (await campaign.catalogue([CLASS, SPELL, ...CARRIED_TYPES])).toSorted(inOrder);
  const classes = itemsOfType<DelverClass>({ items }, CLASS);
  return { classes, equipment: carriedBy({ items }), spells: spellsOf({ items }) };
}

export function findIn<Item extends Held<{ slug: string }>>(items: readonly Item[], slug: string): Item | undefined {
  return items.find(({ system }) => system.slug === slug);
}
