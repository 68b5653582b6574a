import { addToItem, type Held } from "../common/items.ts";
import { equal } from "../common/json.ts";
import type { Play } from "../common/play.ts";
import { listOf, say, type Text } from "../common/text.ts";
import type { ItemData, Ref } from "../common/world.ts";
import { goodsAmong, type Good } from "./good.ts";
import { goodNamed } from "./library.ts";
import type { Store } from "./ship.ts";

/** How cargo comes aboard and leaves. The caller says what happened. */

/** Returns how much was really added. */
export function addStores(play: Play, { uuid }: Ref, store: Store, by: number): number {
  return play.draft.add({ uuid, path: store, by });
}

export function storesInWords(store: Store, count: number): Text {
  return say(`PRIMROSE.Hold.${count === 1 ? "One" : "Many"}.${store}`, { count });
}

export function lotInWords({ name }: Pick<ItemData, "name">, count: number): Text {
  return say("PRIMROSE.Hold.Lot", { name, count });
}

/** It joins a stack that is the same in every way. Where its age cannot matter, that is not kept. */
export function intoHold(play: Play, ship: Ref, good: Held<Good>, quantity: number, time = play.draft.time): void {
  const { name, type, img, system } = good;
  const gathered = system.keeps || system.effect === "lotus" ? time : 0;
  const lot = { ...system, quantity, gathered };
  const stack = goodsAmong(play.require(ship.uuid)).find(
    (held) => held.name === name && equal({ ...held.system, quantity }, lot),
  );
  if (stack) addToItem(play, ship, stack, "quantity", quantity);
  else {
    const item = { _id: play.newId(), name, type, ...(img && { img }), system: lot };
    play.draft.apply({ op: "createItem", uuid: ship.uuid, item });
  }
}

function put(play: Play, ship: Ref, good: Held<Good>, count: number): Text[] {
  const { stores } = good.system;
  if (count <= 0) return [];
  if (stores === "overboard") return [say("PRIMROSE.Hold.ThrownBack", { name: good.name })];
  if (stores === "hold") {
    intoHold(play, ship, good, count);
    return [lotInWords(good, count)];
  }
  addStores(play, ship, stores, count);
  return [say("PRIMROSE.Hold.Of", { stores: storesInWords(stores, count), name: good.name })];
}

/** Where a yield is halved, the good itself takes the odd one. */
function divided(count: number, share: Good["byProduct"]["share"]): [own: number, extra: number] {
  const half = Math.floor(count / 2);
  if (share === "half") return [count - half, half];
  if (share === "halfAsOne") return [count - half, Math.min(half, 1)];
  return [count, share === "each" ? count : Math.min(count, 1)];
}

/** Takes `count` of a good aboard now, with its by-product. Returns what was gained, in words. */
export async function stow(play: Play, ship: Ref, good: Held<Good>, count: number): Promise<Text> {
  const { slug, share } = good.system.byProduct;
  const byProduct = slug ? await goodNamed(play, slug) : undefined;
  const [own, extra] = byProduct ? divided(count, share) : [count, 0];
  const gained = [...put(play, ship, good, own), ...(byProduct ? put(play, ship, byProduct, extra) : [])];
  return gained.length ? listOf(gained) : say("PRIMROSE.Hold.Nothing");
}

/** Takes from a stack, and clears it away once it is empty. Returns how many there were to take. */
export function unstow(play: Play, ship: Ref, { _id }: ItemData, count: number): number {
  const item = goodsAmong(play.require(ship.uuid)).find((held) => held._id === _id);
  if (!item) return 0;
  if (count < item.system.quantity) addToItem(play, ship, item, "quantity", -count);
  else play.draft.apply({ op: "deleteItem", uuid: ship.uuid, item });
  return Math.min(count, item.system.quantity);
}
