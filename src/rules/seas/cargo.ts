import * as v from "valibot";
import { line, uuid, wholeNumber } from "../common/input.ts";
import { requireAmong, type Held } from "../common/items.ts";
import type { Play } from "../common/play.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { Refusal, say, type Text } from "../common/text.ts";
import type { Doc } from "../common/world.ts";
import { goodsAmong, isSpoiled, type Good } from "./good.ts";
import { slotsUsed } from "./hold.ts";
import { goodNamed } from "./library.ts";
import { enterInLog, record } from "./log.ts";
import { watersOf } from "./sea.ts";
import { requireShip, STORES } from "./ship.ts";
import { addStores, intoHold, lotInWords, storesInWords, stow, unstow } from "./stow.ts";

/** The most of one thing that a step takes aboard or moves. */
export const MAX_LOT = 9_999;
const howMany = wholeNumber(1, MAX_LOT);

export function requireStack(ship: Doc, id: string): Held<Good> {
  return requireAmong(goodsAmong(ship), id, ship);
}

/** A stack that is fit to use. */
export function requireSound(play: Play, ship: Doc, id: string): Held<Good> {
  const item = requireStack(ship, id);
  if (!item.system.quantity) throw new Refusal("PRIMROSE.Refused.NoSuchItem", { name: ship.name });
  if (isSpoiled(item.system, play.draft.time)) throw new Refusal("PRIMROSE.Good.Refused.Spoiled", { name: item.name });
  return item;
}

async function requireGood(play: Play, name: string): Promise<Held<Good>> {
  const good = await goodNamed(play, name);
  if (!good) throw new Refusal("PRIMROSE.Sea.Missing.good", { name });
  return good;
}

/** One of those that her sea gives freely. */
export async function requireFree(play: Play, ship: Doc, slug: string): Promise<Held<Good>> {
  const good = await requireGood(play, slug);
  if (!watersOf(ship).goods.includes(slug)) throw new Refusal("PRIMROSE.Good.Refused.NotHere", { name: good.name });
  return good;
}

export function noteOverload(play: Play, vessel: Doc): void {
  const { doc, ship } = requireShip(play, vessel);
  const values = { name: doc.name, used: slotsUsed(doc), capacity: ship.capacity };
  if (values.used > values.capacity) play.note(say("PRIMROSE.Hold.Overloaded", values), doc);
}

async function takeAboard(play: Play, ship: Doc, good: Held<Good>, count: number): Promise<Text> {
  record(play, ship, say("PRIMROSE.Sea.Check.Stowed", { gained: await stow(play, ship, good, count) }));
  noteOverload(play, ship);
  return say("PRIMROSE.Hold.Stowing");
}

export const gather = defineProcedure(v.object({ good: line, count: v.optional(howMany, 1) }), {
  id: "seas.gather",
  async start(play, { good, count }) {
    const { doc } = requireShip(play, play.home);
    return takeAboard(play, doc, await requireFree(play, doc, good), count);
  },
});

/** A good from a compendium or the world, by its slug or UUID. It is fresh as of now. */
export const addCargo = defineProcedure(v.object({ good: line, count: v.optional(howMany, 1) }), {
  id: "seas.addCargo",
  async start(play, { good, count }) {
    return takeAboard(play, requireShip(play, play.home).doc, await requireGood(play, good), count);
  },
});

export const jettison = defineProcedure(v.object({ item: line }), {
  id: "seas.jettison",
  start(play, input) {
    const { doc } = requireShip(play, play.home);
    const item = requireStack(doc, input.item);
    record(play, doc, say("PRIMROSE.Hold.Jettisoned", { lot: lotInWords(item, unstow(play, doc, item, Infinity)) }));
    return say("PRIMROSE.Hold.Jettison");
  },
});

function handDown(play: Play, from: Doc, to: Doc, what: string, count: number): Text | undefined {
  const store = STORES.find((each) => each === what);
  if (store) {
    const moved = addStores(play, to, store, -addStores(play, from, store, -count));
    return moved ? storesInWords(store, moved) : undefined;
  }
  const item = requireStack(from, what);
  const moved = unstow(play, from, item, count);
  intoHold(play, to, item, moved, item.system.gathered);
  return moved ? lotInWords(item, moved) : undefined;
}

/** To another vessel. `what` is one of the stores, or a stack's id. A good is no fresher for it. */
export const sendCargo = defineProcedure(v.object({ to: uuid, what: line, count: v.optional(howMany) }), {
  id: "seas.sendCargo",
  start(play, { to: other, what, count = Infinity }) {
    const [from, to] = [requireShip(play, play.home).doc, requireShip(play, { uuid: other }).doc];
    if (from.uuid === to.uuid) throw new Refusal("PRIMROSE.Hold.Refused.Same", { name: to.name });
    const lot = handDown(play, from, to, what, count);
    if (!lot) throw new Refusal("PRIMROSE.Hold.Refused.None", { name: from.name });
    const text = say("PRIMROSE.Hold.Sent", { lot, from: from.name, to: to.name });
    play.note(text);
    for (const ship of [from, to]) enterInLog(play, ship, text);
    noteOverload(play, to);
    return say("PRIMROSE.Hold.Sending");
  },
});
