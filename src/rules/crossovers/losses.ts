import { addToItem } from "../common/items.ts";
import type { Play } from "../common/play.ts";
import { namesOf, say } from "../common/text.ts";
import type { Doc, ItemData } from "../common/world.ts";
import { LOST_HAND } from "../tarot/adventurers/slots.ts";

/** What every game's losses on a night out have in common. */

const HANDS = 2;

export function noteLoss(play: Play, doc: Doc, items: readonly ItemData[]): void {
  const values = { name: doc.name, things: namesOf(items) };
  play.note(say(items.length ? "PRIMROSE.Loss.Things" : "PRIMROSE.Loss.Nothing", values), doc);
}

export function takeAway(play: Play, doc: Doc, items: readonly ItemData[]): void {
  for (const item of items) play.draft.apply({ op: "deleteItem", uuid: doc.uuid, item });
  noteLoss(play, doc, items);
}

/** Part of a stack. */
export function takeSome(play: Play, doc: Doc, item: ItemData, count: number): void {
  addToItem(play, doc, item, "quantity", -count);
  play.note(say("PRIMROSE.Loss.Some", { name: doc.name, count, thing: item.name }), doc);
}

export function noteEmptySlot(play: Play, doc: Doc, slot: number): void {
  play.note(say("PRIMROSE.Loss.EmptySlot", { name: doc.name, slot }), doc);
}

/** Says whether she had one left to lose, and returns that. `keys` are those of her lasting states. */
export function noteLostHand(play: Play, doc: Doc, keys: readonly string[]): boolean {
  const hadOne = keys.filter((key) => key === LOST_HAND).length < HANDS;
  play.note(say(hadOne ? "PRIMROSE.Loss.Hand" : "PRIMROSE.Loss.Nothing", { name: doc.name }), doc);
  return hadOne;
}
