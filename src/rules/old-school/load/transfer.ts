import { addToItem, setOnItem, type Held } from "../../common/items.ts";
import { equal, type JsonObject } from "../../common/json.ts";
import type { Play } from "../../common/play.ts";
import type { Doc, ItemData, Ref } from "../../common/world.ts";
import { carriedBy, type Carried } from "../items.ts";
import { contentsOf, isContainer, placeOf } from "./containers.ts";

/** How Items come to an actor, and pass from one to another. The caller says what happened. */

function essence({ name, type, system }: ItemData): JsonObject {
  return { name, type, ...system, quantity: 0, equipped: false, container: "" };
}

/** Her stack of the very same thing, in the container `into` if one is named. Containers stay apart, to be filled apart. */
export function stackFor(doc: Doc, item: ItemData, into?: string): Held<Carried> | undefined {
  if (isContainer(item)) return undefined;
  const alike = carriedBy(doc).filter((held) => equal(essence(held), essence(item)));
  return alike.find((held) => placeOf(doc, held) === (into ?? "")) ?? (into === undefined ? alike[0] : undefined);
}

function create(play: Play, to: Ref, item: ItemData, quantity: number, container: string): string {
  const { name, type, img, effects = [], flags = {} } = item;
  const system = { ...item.system, quantity, container, equipped: false };
  const made = { _id: play.newId(), name, type, ...(img && { img }), effects, flags, system };
  play.draft.apply({ op: "createItem", uuid: to.uuid, item: made });
  return made._id;
}

/** Gives her that many of a thing, on a stack that she has or as a new one. Returns the stack's id. */
export function acquire(play: Play, to: Ref, item: ItemData, quantity: number, into?: string): string {
  const stack = stackFor(play.require(to.uuid), item, into);
  if (stack) addToItem(play, to, stack, "quantity", quantity);
  return stack?._id ?? create(play, to, item, quantity, into ?? "");
}

/** Deletes an Item. What it held is left where it stood. */
export function discard(play: Play, from: Ref, item: Held<Carried>): void {
  const doc = play.require(from.uuid);
  for (const inside of contentsOf(doc, item._id)) setOnItem(play, from, inside, "container", placeOf(doc, item));
  play.draft.apply({ op: "deleteItem", uuid: from.uuid, item });
}

function moveWhole(play: Play, from: Ref, to: Ref, item: Held<Carried>, container: string): void {
  const contents = contentsOf(play.require(from.uuid), item._id);
  let id = item._id;
  if (play.draft.apply({ op: "moveItem", uuid: from.uuid, to: to.uuid, item })) {
    setOnItem(play, to, item, "equipped", false);
    setOnItem(play, to, item, "container", container);
  } else {
    // Copies of one actor have Items of the same id.
    play.draft.apply({ op: "deleteItem", uuid: from.uuid, item });
    id = create(play, to, item, item.system.quantity, container);
  }
  for (const inside of contents) moveWhole(play, from, to, inside, id);
}

/**
 * Moves a stack, or `count` of it, to someone else. A container takes its contents, unless only some of a stack of them goes.
 * It does nothing for an Item that has already gone, so a caller may simply go through all that she carried.
 */
export function transfer(
  play: Play,
  from: Ref,
  to: Ref,
  { _id }: ItemData,
  { count = Infinity, into }: { count?: number; into?: string } = {},
): void {
  const item = carriedBy(play.require(from.uuid)).find((held) => held._id === _id);
  if (!item || from.uuid === to.uuid) return;
  const { quantity } = item.system;
  if (count < quantity) addToItem(play, from, item, "quantity", -count);
  else if (stackFor(play.require(to.uuid), item, into)) discard(play, from, item);
  else {
    moveWhole(play, from, to, item, into ?? "");
    return;
  }
  acquire(play, to, item, Math.min(count, quantity), into);
}

/** Everything that she carries, with each container still holding what it held. */
export function transferAll(play: Play, from: Ref, to: Ref): void {
  for (const item of contentsOf(play.require(from.uuid), "")) transfer(play, from, to, item);
}
