import * as v from "valibot";
import { line, nonEmptyLine, wholeNumber } from "../../common/input.ts";
import { addToItem, setOnItem, type Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { checked, defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say, type Text } from "../../common/text.ts";
import type { Doc, ItemData } from "../../common/world.ts";
import { classOf } from "../class.ts";
import { armourOf, CARRIED_TYPES, mayWear, mayWield, weaponsOf, type Carried } from "../items.ts";
import { counted, howMany, MAX_QUANTITY, notingSpeed, requireBearer, requireCarried } from "./bearer.ts";
import { containersAround, isContainer, placeOf } from "./containers.ts";
import { acquire, discard, stackFor } from "./transfer.ts";

/** What she does with her own gear. None of it posts a card, and all of it can be undone from her history. */

/** The id of one of her containers, or "" for none. */
export function requirePlace(doc: Doc, into: string): Held<Carried> | undefined {
  const container = into ? requireCarried(doc, into) : undefined;
  if (!container || isContainer(container)) return container;
  throw new Refusal("PRIMROSE.Gear.Refused.NoContainer", { item: container.name });
}

/** Whether her class forbids her this weapon or armour. */
export function isForbidden(doc: Doc, item: ItemData): boolean {
  const [role, one] = [classOf(doc), { items: [item] }];
  const [[weapon], [armour]] = [weaponsOf(one), armourOf(one)];
  return (!!weapon && !mayWield(role, weapon.system)) || (!!armour && !mayWear(role, armour.system));
}

const itemSource = v.object({
  name: nonEmptyLine,
  type: v.picklist(CARRIED_TYPES),
  img: v.optional(v.string()),
  system: v.looseObject({ lot: howMany }),
  effects: v.optional(v.array(v.unknown())),
  flags: v.optional(v.record(v.string(), v.unknown())),
});

/** The Item comes whole, since it may be from any compendium. A player is trusted with her own sheet. */
export const addLot = defineProcedure(v.object({ item: v.unknown(), into: v.optional(line) }), {
  id: "old-school.addLot",

  start(play, { item: given, into }) {
    const doc = requireBearer(play, play.home.uuid);
    const source = checked(itemSource, given);
    const [item, { lot }] = [{ ...source, _id: "" } as ItemData, source.system];
    requirePlace(doc, into ?? "");
    play.note(say("PRIMROSE.Gear.Note.Gains", { name: doc.name, item: counted(item, lot) }), doc);
    notingSpeed(play, [doc], () => acquire(play, doc, item, lot, into));
    return say("PRIMROSE.Gear.Step.Added");
  },
});

export const recount = defineProcedure(v.object({ item: line, quantity: wholeNumber(0, MAX_QUANTITY) }), {
  id: "old-school.recount",

  start(play, { item: id, quantity: to }) {
    const doc = requireBearer(play, play.home.uuid);
    const item = requireCarried(doc, id);
    const from = item.system.quantity;
    play.note(say("PRIMROSE.Note.Edited", { what: item.name, from, to }), doc);
    notingSpeed(play, [doc], () => addToItem(play, doc, item, "quantity", to - from));
    return say("PRIMROSE.Gear.Step.Counted");
  },
});

export const throwAway = defineProcedure(v.object({ item: line }), {
  id: "old-school.throwAway",

  start(play, input) {
    const doc = requireBearer(play, play.home.uuid);
    const item = requireCarried(doc, input.item);
    play.note(say("PRIMROSE.Gear.Note.Loses", { name: doc.name, item: counted(item, item.system.quantity) }), doc);
    notingSpeed(play, [doc], () => {
      discard(play, doc, item);
    });
    return say("PRIMROSE.Gear.Step.Deleted");
  },
});

function equipNote(play: Play, doc: Doc, item: ItemData, isOn: boolean): void {
  if (!setOnItem(play, doc, item, "equipped", isOn)) return;
  play.note(
    say(isOn ? "PRIMROSE.Gear.Note.Equips" : "PRIMROSE.Gear.Note.Unequips", { name: doc.name, item: item.name }),
    doc,
  );
}

/** She wears one suit and holds one shield, so a second takes the place of the first. */
function displacedBy(doc: Doc, { _id }: ItemData): ItemData[] {
  const worn = armourOf(doc).find((piece) => piece._id === _id);
  const isShield = worn?.system.kind === "shield";
  return armourOf(doc).filter((piece) => worn && piece !== worn && (piece.system.kind === "shield") === isShield);
}

export const equip = defineProcedure(v.object({ item: line, on: v.boolean() }), {
  id: "old-school.equip",

  start(play, { item: id, on }): Text {
    const doc = requireBearer(play, play.home.uuid);
    const item = requireCarried(doc, id, Number(on));
    if (on && isForbidden(doc, item))
      play.warnings.push(say("PRIMROSE.Gear.Forbids", { name: doc.name, item: item.name }));
    notingSpeed(play, [doc], () => {
      if (on) for (const other of displacedBy(doc, item)) equipNote(play, doc, other, false);
      if (on) setOnItem(play, doc, item, "container", "");
      equipNote(play, doc, item, on);
    });
    return say(on ? "PRIMROSE.Gear.Step.Equipped" : "PRIMROSE.Gear.Step.Unequipped");
  },
});

function repack(play: Play, doc: Doc, item: Held<Carried>, count: number, into: string): void {
  if (count < item.system.quantity) addToItem(play, doc, item, "quantity", -count);
  else if (stackFor(doc, item, into)) discard(play, doc, item);
  else {
    setOnItem(play, doc, item, "container", into);
    setOnItem(play, doc, item, "equipped", false);
    return;
  }
  acquire(play, doc, item, count, into);
}

/** Puts a stack, or part of one, into one of her containers. With a blank `into`, it takes it out. */
export const pack = defineProcedure(v.object({ item: line, into: line, count: v.optional(howMany) }), {
  id: "old-school.pack",

  start(play, { item: id, into, count: asked }) {
    const doc = requireBearer(play, play.home.uuid);
    const [item, container] = [requireCarried(doc, id, asked), requirePlace(doc, into)];
    if (container && [container, ...containersAround(doc, container)].some(({ _id }) => _id === id)) {
      throw new Refusal("PRIMROSE.Gear.Refused.InItself", { item: item.name });
    }
    if (placeOf(doc, item) === into) throw new Refusal("PRIMROSE.Gear.Refused.ThereAlready", { item: item.name });
    const count = asked ?? item.system.quantity;
    const values = { name: doc.name, item: counted(item, count), container: container?.name ?? "" };
    play.note(say(container ? "PRIMROSE.Gear.Note.Packs" : "PRIMROSE.Gear.Note.Unpacks", values), doc);
    notingSpeed(play, [doc], () => {
      repack(play, doc, item, count, into);
    });
    return say(container ? "PRIMROSE.Gear.Step.Packed" : "PRIMROSE.Gear.Step.Unpacked");
  },
});
