import type { Play } from "../common/play.ts";
import { Refusal } from "../common/text.ts";
import { tableIn, type Campaign, type ItemData, type RollTable, type World } from "../common/world.ts";

export const PUB = "pub";

export const SIZES = ["shot", "short", "tall"] as const;
export type Size = (typeof SIZES)[number];
export const GULPS: Record<Size, number> = { shot: 0, short: 1, tall: 2 };

/** A pub's tables: one for inside it, and one for the way there. */
export const SETBACKS = ["situations", "sidetracks"] as const;
export type Setback = (typeof SETBACKS)[number];

export type Drink = { id: string; name: string; size: Size; price: number; note: string };

/** Each of its tables is a UUID, the slug of a shipped table, or blank. */
export type Pub = Record<Setback, string> & {
  slug: string;
  epithet: string;
  description: string;
  keeper: string;
  regulars: string;
  /** The GM's alone. */
  secret: string;
  drinks: Drink[];
  /** Its place on the map, from 0 to 100. */
  x: number;
  y: number;
};

export type PubItem = ItemData & { system: Pub };

export function isPub(item: ItemData | undefined): item is PubItem {
  return item?.type === PUB;
}

/** The pubs on the map are the Table's Items, so that a player can order from one that she could not open. */
export function pubsIn(world: World): PubItem[] {
  return tableIn(world)?.items.filter(isPub) ?? [];
}

export function pubAt(world: World, id: string): PubItem | undefined {
  return pubsIn(world).find(({ _id }) => _id === id);
}

export function requirePub({ draft }: Play, id: string): PubItem {
  const pub = pubAt(draft, id);
  if (!pub) throw new Refusal("PRIMROSE.Pubcrawl.Refused.NoSuchPub");
  return pub;
}

export async function tableAt(campaign: Campaign, address: string): Promise<RollTable | undefined> {
  if (!address) return undefined;
  return address.includes(".") ? campaign.table(address) : campaign.shippedTable(address);
}
