import type { Held } from "../../common/items.ts";
import { sum } from "../../common/numbers.ts";
import type { Doc, ItemData } from "../../common/world.ts";
import { gearOf, type Gear } from "../items.ts";
import { augmentsOf, augmentsThat, type Augment } from "./augment.ts";

/** What her augments make of her. None of it is stored, so it goes when they do. */

type Body = Pick<Doc, "items">;

function total(body: Body, read: (augment: Augment) => number): number {
  return sum(augmentsOf(body).map(({ system }) => read(system)));
}

export function isBlownOff({ does, fired }: Augment): boolean {
  return does.explodes && fired;
}

export function slotChanges(body: Body): { hand: number; pack: number } {
  return {
    hand: total(body, (augment) => augment.hands - Number(isBlownOff(augment))),
    pack: total(body, ({ slots }) => -slots),
  };
}

/** As a percentage. */
export function armourSurcharge(body: Body): number {
  return total(body, ({ surcharge }) => surcharge);
}

export function grantedMotifs(body: Body): string[] {
  return augmentsOf(body).flatMap(({ system }) => system.motif || []);
}

/** The subjects of the chips in her ports. */
export function chipsOf(body: Body): string[] {
  return augmentsThat(body, "port").flatMap(({ system }) => system.holds.name || []);
}

export function isBuiltIn(body: Body, { _id }: ItemData): boolean {
  return augmentsThat(body, "sheath").some(({ system }) => system.holds.id === _id);
}

/** It lies in its augment's slot, and takes none of its own. */
export function builtInGear(body: Body): Held<Gear>[] {
  return gearOf(body).filter((item) => isBuiltIn(body, item));
}

export function looseGear(body: Body): Held<Gear>[] {
  return gearOf(body).filter((item) => !isBuiltIn(body, item));
}
