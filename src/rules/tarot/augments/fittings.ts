import * as v from "valibot";
import { line, uuid, wholeNumber } from "../../common/input.ts";
import { addToItem, setOnItem, type Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say, type Text } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { denizenOf } from "../adventurer.ts";
import { unlessIdle } from "../adventurers/marks.ts";
import { sizeOf } from "../adventurers/slots.ts";
import { singleOut } from "../adventurers/stacks.ts";
import type { Gear } from "../items.ts";
import { augmentsThat, MOST_PLATING, UNUSED, type Augment, type Power } from "./augment.ts";
import { looseGear } from "./body.ts";
import { ownAugment, requireFit } from "./surgery.ts";

/** What goes into an installed augment. Blank input empties it. */

function ownThat(play: Play, id: string, power: Power): [Doc, Held<Augment>] {
  const [doc, item] = ownAugment(play, id);
  if (!item.system.does[power]) throw new Refusal("PRIMROSE.Packing.Refused.Useless", { item: item.name });
  return [doc, item];
}

function hold(play: Play, doc: Doc, item: Held<Augment>, { id, name }: Augment["holds"]): Text {
  setOnItem(play, doc, item, "holds.id", id);
  setOnItem(play, doc, item, "holds.name", name);
  requireFit(play, doc);
  const values = { name: doc.name, item: item.name, held: name };
  play.note(say(name ? "PRIMROSE.Augment.Note.Holds" : "PRIMROSE.Augment.Note.Emptied", values), doc);
  return unlessIdle(play, item.name);
}

export const loadChip = defineProcedure(v.object({ item: line, subject: line }), {
  id: "tarot.loadChip",
  start: (play, { item, subject }) => hold(play, ...ownThat(play, item, "port"), { id: "", name: subject }),
});

/** A drone is a denizen, or only a name. */
export const linkDrone = defineProcedure(
  v.object({ item: line, drone: v.optional(uuid), name: v.optional(line, "") }),
  {
    id: "tarot.linkDrone",

    start(play, input) {
      const [doc, unit] = ownThat(play, input.item, "drone");
      const drone = input.drone ? play.require(input.drone) : undefined;
      if (!drone) return hold(play, doc, unit, { id: "", name: input.name });
      if (!denizenOf(drone)) throw new Refusal("PRIMROSE.Augment.Refused.NoDrone", { name: drone.name });
      if (augmentsThat(doc, "drone").some(({ system }) => system.holds.id === drone.uuid))
        throw new Refusal("PRIMROSE.Augment.Refused.Linked", { name: doc.name, drone: drone.name });
      return hold(play, doc, unit, { id: drone.uuid, name: drone.name });
    },
  },
);

export function embeddable(doc: Doc): Held<Gear>[] {
  return looseGear(doc).filter(
    ({ system }) => system.kind === "weapon" && system.quantity > 0 && sizeOf({ ...system, quantity: 1 }) <= 1,
  );
}

export const embedWeapon = defineProcedure(v.object({ item: line, weapon: line }), {
  id: "tarot.embedWeapon",

  start(play, input) {
    const [doc, sheath] = ownThat(play, input.item, "sheath");
    if (!input.weapon) return hold(play, doc, sheath, UNUSED.holds);
    const stack = embeddable(doc).find(({ _id }) => _id === input.weapon);
    if (!stack) throw new Refusal("PRIMROSE.Augment.Refused.NotOneHanded");
    const weapon = singleOut(play, doc, stack);
    setOnItem(play, doc, weapon, "at", "pack");
    return hold(play, doc, sheath, { id: weapon._id, name: weapon.name });
  },
});

export const thickenPlating = defineProcedure(v.object({ item: line, slots: wholeNumber(1, MOST_PLATING) }), {
  id: "tarot.thickenPlating",

  start(play, { item: id, slots }) {
    const [doc, item] = ownThat(play, id, "plating");
    const values = { name: doc.name, item: item.name, slots };
    if (slots < item.system.notches) throw new Refusal("PRIMROSE.Augment.Refused.Notched", values);
    addToItem(play, doc, item, "slots", slots - item.system.slots);
    requireFit(play, doc);
    play.note(say("PRIMROSE.Augment.Note.Plated", values), doc);
    return unlessIdle(play, item.name);
  },
});

/** A new hand, a skull put back, or a channel closed. */
export const resetAugment = defineProcedure(v.object({ item: line }), {
  id: "tarot.resetAugment",

  start(play, { item: id }) {
    const [doc, item] = ownAugment(play, id);
    setOnItem(play, doc, item, "fired", false);
    play.note(say("PRIMROSE.Augment.Note.Reset", { name: doc.name, item: item.name }), doc);
    return unlessIdle(play, item.name);
  },
});
