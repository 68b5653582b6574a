import type { Json } from "../../../rules/common/json.ts";
import type { Campaign, Doc, ItemData } from "../../../rules/common/world.ts";
import { shippedActors, shippedItems } from "../shipped.ts";
import { slugOf } from "../slugs.ts";
import { shippedTable, table } from "./roll-tables.ts";
import { docOf, itemData } from "./store.ts";

/** How to read each setting that a rule may ask for. A subject adds its own when it registers them. */
export const ruleSettings = new Map<string, () => Json>();

/** An Item in the world takes the place of a shipped one with the same slug. */
export async function cataloguedItems(types: readonly string[]): Promise<Item.Implementation[]> {
  const items = [...(await shippedItems(types)), ...game.items].filter(({ type }) => types.includes(type));
  const bySlug = new Map(items.map((item) => [JSON.stringify([item.type, slugOf(item) || item.uuid]), item]));
  return [...bySlug.values()];
}

const isActor = (found: unknown): found is Actor.Implementation => found instanceof Actor;
const isItem = (found: unknown): found is Item.Implementation => found instanceof Item;

async function actor(uuid: string): Promise<Doc | undefined> {
  const found = /(^|\.)Actor\.\w+$/.test(uuid) ? await foundry.utils.fromUuid(uuid) : undefined;
  return isActor(found) ? docOf(found) : undefined;
}

/** Of several imported copies, the first by name counts. */
export function importedActor(slug: string): Actor.Implementation | undefined {
  const copies = game.actors.filter(({ flags }) => flags.primrose?.slug === slug);
  return copies.sort((a, b) => a.name.localeCompare(b.name, "en"))[0];
}

async function shippedActor(slug: string): Promise<Doc | undefined> {
  const found = importedActor(slug) ?? (await shippedActors()).find(({ flags }) => flags.primrose?.slug === slug);
  return found && docOf(found);
}

async function item(uuid: string): Promise<ItemData | undefined> {
  const found = /(^|\.)Item\.\w+$/.test(uuid) ? await foundry.utils.fromUuid(uuid) : undefined;
  return isItem(found) ? itemData(found) : undefined;
}

export const campaign: Campaign = {
  catalogue: async (types) => (await cataloguedItems(types)).map(itemData),
  table,
  shippedTable,
  actor,
  shippedActor,
  item,
  setting: (name) => ruleSettings.get(name)?.(),
};
