import type { Held } from "../../common/items.ts";
import { sum } from "../../common/numbers.ts";
import { say, type Phrase, type Text } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { DENIZEN, type Sway } from "../adventurer.ts";
import { looseGear, slotChanges } from "../augments/body.ts";
import { gearOf, type Gear } from "../items.ts";
import { hasTrait } from "../traits.ts";
import { frameOf } from "../weapons/traits.ts";

export type Place = Gear["at"];

/** An actor, or as much of one as has been worked out. */
export type Bearer = Pick<Doc, "items"> & Partial<Pick<Doc, "type" | "system">>;

export const GOLD_PER_SLOT = 100;

/** The key of a lasting modifier that takes a hand slot from her for as long as she has it. */
export const LOST_HAND = "PRIMROSE.Loss.LostHand";

export function placeName(place: Place): Text {
  return say(`PRIMROSE.Slots.Place.${place}`);
}

/** How many slots she has. Whatever gives or takes one does so here. Nobody counts a denizen's. */
export function slotCounts(doc: Bearer): Record<Place, number> {
  if (doc.type === DENIZEN) return { hand: Infinity, belt: Infinity, pack: Infinity };
  const { hand, pack } = slotChanges(doc);
  const lostHands = ((doc.system?.modifiers ?? []) as Sway[]).filter(({ key }) => key === LOST_HAND).length;
  return { hand: Math.max(0, 2 + hand - lostHands), belt: 4, pack: 21 + pack };
}

export function sizeOf(gear: Gear): number {
  return Math.ceil(gear.quantity / gear.bundle) * (frameOf(gear) ?? gear).slots;
}

/** As her sheet lays them out: the bulkiest first, then by name. */
export function inSlotOrder(gear: Held<Gear>[]): Held<Gear>[] {
  return gear.toSorted((a, b) => b.system.slots - a.system.slots || a.name.localeCompare(b.name, "en"));
}

export function goldSlots({ system }: Bearer): number {
  return Math.ceil(Number(system?.gold ?? 0) / GOLD_PER_SLOT);
}

/** Gold lies in her pack. Loot or a hand edit may have left more in a place than it holds. */
export function slotsOf(doc: Bearer): Record<Place, { used: number; max: number }> {
  const [gear, counts] = [looseGear(doc), slotCounts(doc)];
  const tally = (place: Place, besides = 0): { used: number; max: number } => ({
    used: besides + sum(gear.filter(({ system }) => system.at === place).map(({ system }) => sizeOf(system))),
    max: counts[place],
  });
  return { hand: tally("hand"), belt: tally("belt"), pack: tally("pack", goldSlots(doc)) };
}

export function hasFreeHand(doc: Bearer): boolean {
  const { used, max } = slotsOf(doc).hand;
  return used < max;
}

export function isWearable({ kind }: Gear): boolean {
  return kind === "armour" || kind === "helm";
}

/** Why she cannot put it there, if there is a reason. It must not be among what she has there already. */
export function obstacleTo(doc: Bearer, gear: Gear, place: Place): Phrase | undefined {
  if (hasTrait(gear, "oversized") && place !== "belt") return say("PRIMROSE.Slots.Obstacle.Oversized");
  const worn = gearOf(doc).find(({ system }) => system.at === "belt" && system.kind === gear.kind);
  if (worn && place === "belt" && isWearable(gear)) return say("PRIMROSE.Slots.Obstacle.Worn", { item: worn.name });
  const { used, max } = slotsOf(doc)[place];
  const [size, free] = [sizeOf(gear), Math.max(0, max - used)];
  return size > free ? say("PRIMROSE.Slots.Obstacle.Full", { size, free }) : undefined;
}

function placesByPreference(gear: Gear): Place[] {
  if (gear.lit || gear.kind === "weapon" || gear.kind === "shield") return ["hand", "belt", "pack"];
  return isWearable(gear) ? ["belt", "pack", "hand"] : ["pack", "belt", "hand"];
}

/** Where something new would go: arms to her hands, armour on, and the rest in her pack. Nothing if it fits nowhere. */
export function placeFor(doc: Bearer, gear: Gear): Place | undefined {
  return placesByPreference(gear).find((place) => !obstacleTo(doc, gear, place));
}
