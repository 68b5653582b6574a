import { addToItem, setOnItem, type Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { say } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { adventurerOf } from "../adventurer.ts";
import { hasFreeHand, obstacleTo } from "../adventurers/slots.ts";
import { singleOut } from "../adventurers/stacks.ts";
import { builtInGear } from "../augments/body.ts";
import { gearOf, isInUse, isUsable, type Gear } from "../items.ts";
import { updateFighter, type Figure } from "./state.ts";
import { weaponHas } from "./weapon-traits.ts";

/** What she has in her hands, and what has left them. */

/** What is built into her is ready whenever she has a hand to spare for it. */
export function heldBy(doc: Doc, kind?: Gear["kind"]): Held<Gear>[] {
  const held = gearOf(doc).filter(({ system }) => system.at === "hand" && isInUse(system));
  const ready = builtInGear(doc).filter(({ system }) => isUsable(system) && hasFreeHand(doc));
  return [...held, ...ready].filter(({ system }) => !kind || system.kind === kind);
}

export function gearById(doc: Doc, id: string): Held<Gear> | undefined {
  return gearOf(doc).find(({ _id }) => _id === id);
}

/** A creature with no weapon on its sheet fights with what it was born with. */
export function hasNaturalWeapons(doc: Doc): boolean {
  return !adventurerOf(doc) && !gearOf(doc).some(({ system }) => system.kind === "weapon");
}

export function isUnarmed(doc: Doc): boolean {
  return heldBy(doc, "weapon").every((weapon) => weaponHas(weapon, "isMakeshift")) && !hasNaturalWeapons(doc);
}

export function ammunitionFor(doc: Doc, { system: { uses } }: Held<Gear>): Held<Gear> | undefined {
  return gearOf(doc).find(({ system }) => !!uses && system.slug === uses && isUsable(system));
}

/** A sheet has no place for the ground, so the thing waits in her pack, out of reach until she picks it up. */
export function drop(play: Play, { id, doc }: Figure, stack: Held<Gear>): void {
  const item = singleOut(play, doc, stack);
  setOnItem(play, doc, item, "at", "pack");
  updateFighter(play, id, ({ dropped }) => ({ dropped: [...dropped, item._id] }));
  play.note(say("PRIMROSE.Challenge.Note.Drops", { name: doc.name, item: item.name }), doc);
}

export function droppedBy({ doc, dropped }: Figure): Held<Gear>[] {
  return gearOf(doc).filter(({ _id, system }) => dropped.includes(_id) && system.at === "pack");
}

/** As she leaves the Challenge, she picks up what she dropped and the shots that missed. */
export function gatherUp(play: Play, figure: Figure): void {
  const { doc, strays } = figure;
  for (const item of gearOf(doc).filter(({ _id }) => strays.includes(_id))) {
    const count = addToItem(play, doc, item, "quantity", strays.filter((id) => id === item._id).length);
    play.note(say("PRIMROSE.Challenge.Note.Gathers", { name: doc.name, item: item.name, count }), doc);
  }
  for (const item of droppedBy(figure)) {
    if (!obstacleTo(play.require(doc.uuid), item.system, "hand")) setOnItem(play, doc, item, "at", "hand");
    play.note(say("PRIMROSE.Challenge.Note.PicksUp", { name: doc.name, item: item.name }), doc);
  }
}
