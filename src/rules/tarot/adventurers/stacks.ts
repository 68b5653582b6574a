import { addToItem, setOnItem, type Held } from "../../common/items.ts";
import { equal, type JsonObject } from "../../common/json.ts";
import type { Play } from "../../common/play.ts";
import { Refusal, say, type Text } from "../../common/text.ts";
import type { Doc, ItemData, Ref } from "../../common/world.ts";
import { isBuiltIn, looseGear } from "../augments/body.ts";
import type { Gear } from "../items.ts";
import { obstacleTo, placeFor, placeName, type Bearer, type Place } from "./slots.ts";

/** How gear comes, goes and changes places. The caller says what happened. */

export function counted({ name }: ItemData, count: number): Text {
  return count > 1 ? say("PRIMROSE.Packing.Counted", { item: name, count }) : name;
}

/** As many as are drawn together in her slots. */
export function lotOf({ quantity, bundle }: Gear): number {
  return Math.min(quantity, bundle);
}

function withSystem(item: Held<Gear>, changes: Partial<Gear>): Held<Gear> {
  return { ...item, system: { ...item.system, ...changes } };
}

function essence({ name, system }: Held<Gear>): JsonObject {
  return { name, ...system, quantity: 0 };
}

/** Only what shares a slot is stacked, so that each torch and sword keeps its own flickers and notches. */
function stackFor(doc: Bearer, item: Held<Gear>, at: Place): Held<Gear> | undefined {
  const wanted = essence(withSystem(item, { at }));
  return item.system.bundle > 1 ? looseGear(doc).find((held) => equal(essence(held), wanted)) : undefined;
}

/** Where it will lie: in `wanted`, or wherever there is room. It must not be among what she has there already. */
function requireRoom(doc: Doc, item: Held<Gear>, wanted: Place | undefined): Place {
  const values = { name: doc.name, item: item.name };
  const at = wanted ?? placeFor(doc, item.system) ?? "pack";
  const stack = stackFor(doc, item, at);
  const others = { ...doc, items: doc.items.filter((held) => held._id !== stack?._id) };
  const obstacle = obstacleTo(
    others,
    { ...item.system, quantity: item.system.quantity + (stack?.system.quantity ?? 0) },
    at,
  );
  if (!obstacle) return at;
  if (wanted) throw new Refusal("PRIMROSE.Packing.Refused.NotThere", { ...values, place: placeName(at), obstacle });
  throw new Refusal("PRIMROSE.Packing.Refused.NoRoom", values);
}

/** Returns the Item as it now is. A flame does not outlast being packed. */
function put(play: Play, to: Doc, item: Held<Gear>, at: Place): Held<Gear> {
  const stack = stackFor(to, item, at);
  if (stack) {
    addToItem(play, to, stack, "quantity", item.system.quantity);
    return stack;
  }
  const { name, type, img, effects = [], flags = {} } = item;
  const system = { ...item.system, at, lit: item.system.lit && at !== "pack" };
  const made = { _id: play.newId(), name, type, ...(img && { img }), effects, flags, system };
  play.draft.apply({ op: "createItem", uuid: to.uuid, item: made });
  return made;
}

/** Gives her something new, or refuses for want of room. */
export function acquire(play: Play, to: Doc, item: Held<Gear>, wanted?: Place): Held<Gear> {
  return put(play, to, item, requireRoom(to, item, wanted));
}

/** Takes some of a stack away, and with the last of it the Item. */
export function useUp(play: Play, owner: Ref, item: Held<Gear>, count = 1): void {
  if (count < item.system.quantity) addToItem(play, owner, item, "quantity", -count);
  else play.draft.apply({ op: "deleteItem", uuid: owner.uuid, item });
}

/** One of a stack, as an Item of its own in the same place. What shares a slot stays together. */
export function singleOut(play: Play, owner: Doc, item: Held<Gear>): Held<Gear> {
  if (item.system.quantity < 2 || item.system.bundle > 1) return item;
  useUp(play, owner, item);
  return put(play, owner, withSystem(item, { quantity: 1 }), item.system.at);
}

/** Moves `count` of a stack to another place, of hers or of someone else's. Returns the Item that it ends up as. */
export function transfer(play: Play, from: Doc, to: Doc, item: Held<Gear>, count: number, wanted?: Place): Held<Gear> {
  if (isBuiltIn(from, item)) throw new Refusal("PRIMROSE.Augment.Refused.BuiltIn", { item: item.name });
  const moving = withSystem(item, { quantity: count });
  const at = requireRoom(to, moving, wanted);
  const staysItself = count === item.system.quantity && !stackFor(to, item, at);
  // Copies of one actor have Items of the same id, and then it cannot keep its own.
  if (
    staysItself &&
    (from.uuid === to.uuid || play.draft.apply({ op: "moveItem", uuid: from.uuid, to: to.uuid, item }))
  ) {
    setOnItem(play, to, item, "at", at);
    if (at === "pack") setOnItem(play, to, item, "lit", false);
    return withSystem(item, { at });
  }
  useUp(play, from, item, count);
  if (count < item.system.quantity) setOnItem(play, from, item, "lit", false);
  return put(play, to, moving, at);
}
