import * as v from "valibot";
import { line, nonEmptyLine, uuid, wholeNumber } from "../../common/input.ts";
import { requireAmong, type Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { checked, defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { requireAdventurer, requirePerson } from "../adventurer.ts";
import { CARRIED_AT, GEAR, gearOf, type Gear } from "../items.ts";
import { requireOnOffer } from "../weapons/eras.ts";
import { placeName, slotsOf } from "./slots.ts";
import { acquire, counted, lotOf, transfer, useUp } from "./stacks.ts";

export const MAX_QUANTITY = 999;
export const MAX_GOLD = 999_999;

const place = v.picklist(CARRIED_AT);

/** The action's home, and one piece of her gear. */
export function ownGear(play: Play, id: string): [Doc, Held<Gear>] {
  const doc = requirePerson(play, play.home.uuid);
  return [doc, requireAmong(gearOf(doc), id, doc)];
}

function refuseHerself(giver: Doc, taker: Doc): void {
  if (giver.uuid === taker.uuid) throw new Refusal("PRIMROSE.Gear.Refused.Herself", { name: giver.name });
}

const itemSource = v.object({
  name: nonEmptyLine,
  type: v.literal(GEAR),
  img: v.optional(v.string()),
  system: v.looseObject({
    quantity: wholeNumber(0, MAX_QUANTITY),
    bundle: wholeNumber(1, MAX_QUANTITY),
    slots: wholeNumber(0, MAX_QUANTITY),
    traits: v.array(line),
  }),
  effects: v.optional(v.array(v.unknown())),
  flags: v.optional(v.record(v.string(), v.unknown())),
});

/** The Item comes whole, since it may be from any compendium. A player is trusted with her own sheet. */
export function givenGear(play: Play, given: unknown): Held<Gear> {
  const item = { ...checked(itemSource, given), _id: "" } as Held<Gear>;
  requireOnOffer(play, item);
  return item;
}

export const addGear = defineProcedure(v.object({ item: v.unknown(), at: v.optional(place) }), {
  id: "tarot.addGear",

  start(play, { item: given, at }) {
    const doc = requirePerson(play, play.home.uuid);
    const item = givenGear(play, given);
    acquire(play, doc, item, at);
    play.note(say("PRIMROSE.Gear.Note.Gains", { name: doc.name, item: counted(item, item.system.quantity) }), doc);
    return say("PRIMROSE.Gear.Step.Added");
  },
});

/** Of a stack, one slot's worth moves. */
export const moveGear = defineProcedure(v.object({ item: line, at: place }), {
  id: "tarot.moveGear",

  start(play, { item: id, at }) {
    const [doc, item] = ownGear(play, id);
    const values = { name: doc.name, item: counted(item, lotOf(item.system)), place: placeName(at) };
    if (item.system.at === at) throw new Refusal("PRIMROSE.Adventurer.Refused.Already", values);
    transfer(play, doc, doc, item, lotOf(item.system), at);
    play.note(say("PRIMROSE.Packing.Note.Moved", values), doc);
    if (item.system.lit && at === "pack") play.note(say("PRIMROSE.Packing.Note.PutOut", values), doc);
    return say("PRIMROSE.Packing.Moved");
  },
});

/** Without `count`, one slot's worth. */
export const passGear = defineProcedure(
  v.object({ item: line, to: uuid, at: v.optional(place), count: v.optional(wholeNumber(1, MAX_QUANTITY)) }),
  {
    id: "tarot.passGear",

    start(play, input) {
      const [[giver, item], taker] = [ownGear(play, input.item), requirePerson(play, input.to)];
      const count = input.count ?? lotOf(item.system);
      refuseHerself(giver, taker);
      if (count > item.system.quantity) {
        throw new Refusal("PRIMROSE.Packing.Refused.TooFew", {
          name: giver.name,
          item: item.name,
          held: item.system.quantity,
        });
      }
      transfer(play, giver, taker, item, count, input.at);
      play.note(say("PRIMROSE.HandOver.Note", { giver: giver.name, taker: taker.name, item: counted(item, count) }));
      return say("PRIMROSE.HandOver.Title");
    },
  },
);

/** One slot's worth. */
export const discardGear = defineProcedure(v.object({ item: line }), {
  id: "tarot.discardGear",

  start(play, { item: id }) {
    const [doc, item] = ownGear(play, id);
    useUp(play, doc, item, lotOf(item.system));
    play.note(say("PRIMROSE.Packing.Note.Discarded", { name: doc.name, item: counted(item, lotOf(item.system)) }), doc);
    return say("PRIMROSE.Packing.Discarded");
  },
});

export const passGold = defineProcedure(v.object({ to: uuid, amount: wholeNumber(1, MAX_GOLD) }), {
  id: "tarot.passGold",

  start(play, { to, amount }) {
    const [{ doc: giver, adventurer }, { doc: taker }] = [
      requireAdventurer(play, play.home.uuid),
      requireAdventurer(play, to),
    ];
    const item = say("PRIMROSE.Packing.Gold", { amount });
    refuseHerself(giver, taker);
    if (amount > adventurer.gold) {
      throw new Refusal("PRIMROSE.Packing.Refused.TooFew", {
        name: giver.name,
        item: say("PRIMROSE.Field.gold"),
        held: adventurer.gold,
      });
    }
    play.draft.add({ uuid: giver.uuid, path: "gold", by: -amount });
    play.draft.add({ uuid: taker.uuid, path: "gold", by: amount });
    const { used, max } = slotsOf(play.require(to)).pack;
    if (used > Math.max(max, slotsOf(taker).pack.used))
      throw new Refusal("PRIMROSE.Packing.Refused.NoRoom", { name: taker.name, item });
    play.note(say("PRIMROSE.HandOver.Note", { giver: giver.name, taker: taker.name, item }));
    return say("PRIMROSE.HandOver.Title");
  },
});
