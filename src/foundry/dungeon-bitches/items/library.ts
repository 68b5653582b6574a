import type { ItemData } from "../../../rules/common/world.ts";
import { MOVE } from "../../../rules/dungeon-bitches/move.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { shippedItems } from "../../common/shipped.ts";
import { slugOf, worldItem } from "../../common/slugs.ts";
import { byName } from "../../common/words.ts";

/** By type. A sheet asks at every redraw, and the system's compendia change only with the system. */
const shipped = new Map<string, Item.Implementation[]>();

/** The system's own Item of that slug, whether or not the world has one in its place. */
export async function shippedItem(type: string, slug: string): Promise<Item.Implementation | undefined> {
  const items = shipped.get(type) ?? (await shippedItems([type]));
  shipped.set(type, items);
  return items.find((item) => slugOf(item) === slug);
}

export async function moveOfSlug(slug: string): Promise<Item.Implementation | undefined> {
  return worldItem(MOVE, slug) ?? (await shippedItem(MOVE, slug));
}

export async function everyMove(): Promise<ItemData[]> {
  const moves = await ledger().context.campaign.catalogue([MOVE]);
  return moves.toSorted(byName);
}

export async function copyToWorld(item: Item.Implementation): Promise<Item.Implementation | undefined> {
  return Item.implementation.create(game.items.fromCompendium(item));
}
