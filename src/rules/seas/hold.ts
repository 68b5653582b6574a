import { sum } from "../common/numbers.ts";
import { say, type Text } from "../common/text.ts";
import type { Doc } from "../common/world.ts";
import { carriedBy } from "../old-school/items.ts";
import { slotsFor } from "../old-school/load/slots.ts";
import { goodsAmong } from "./good.ts";
import { shipIn, STORES, type Store } from "./ship.ts";

export const PER_SLOT: Record<Store, number> = { meals: 30, timber: 1, ammunition: 1 };

/** How many of the slots in which a delver carries things make one of the hold's. */
export const GEAR_PER_SLOT = 20;

/** One kind of cargo. Stacks of one good share their slots, whenever they were gathered. */
export type Cargo = { kind: Store | "good" | "gear"; name: Text; img?: string; count: number; perSlot: number };

export function slotsOf({ count, perSlot }: Cargo): number {
  return Math.ceil(count / perSlot);
}

export function cargoOf(doc: Doc): Cargo[] {
  const ship = shipIn(doc);
  const goods = new Map<string, Cargo>();
  for (const { name, img, system } of goodsAmong(doc)) {
    const key = JSON.stringify([name, system.perSlot]);
    const count = (goods.get(key)?.count ?? 0) + system.quantity;
    goods.set(key, { kind: "good", name, img, count, perSlot: system.perSlot });
  }
  const stores = STORES.map((kind) => ({
    kind,
    name: say(`PRIMROSE.Field.${kind}`),
    count: ship?.[kind] ?? 0,
    perSlot: PER_SLOT[kind],
  }));
  const bulk = sum(carriedBy(doc).map(({ system }) => slotsFor(system, system.quantity)));
  const gear: Cargo = { kind: "gear", name: say("PRIMROSE.Tab.gear"), count: bulk, perSlot: GEAR_PER_SLOT };
  return [...stores, ...goods.values(), gear].filter(({ count }) => count > 0);
}

/** It may be more than her capacity: overloading is shown, and never refused. */
export function slotsUsed(doc: Doc): number {
  return sum(cargoOf(doc).map(slotsOf));
}
