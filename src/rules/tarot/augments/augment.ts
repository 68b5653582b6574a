import { itemsOfType, setOnItem, type Held } from "../../common/items.ts";
import { clamp } from "../../common/numbers.ts";
import type { Play } from "../../common/play.ts";
import type { Doc, Ref } from "../../common/world.ts";
import type { Effect } from "../effects.ts";

export const AUGMENT = "augment";

/** The world setting that lets them be installed. */
export const AUGMENTS_SETTING = "augments";

export const MOST_PLATING = 3;

/** All that an augment can do, beyond its numbers. */
export const POWERS = [
  "interface",
  "beacon",
  "ejects",
  "deluxe",
  "drone",
  "sheath",
  "port",
  "plating",
  "explodes",
  "cipher",
  "shatters",
  "voiced",
  "close",
] as const;
export type Power = (typeof POWERS)[number];

export type Augment = {
  slug: string;
  summary: string;
  /** How many of it one body takes. */
  most: number;
  /** Hand slots that it gives, and pack slots that it takes. */
  hands: number;
  slots: number;
  /** The percentage that it adds to the price of armour. */
  surcharge: number;
  motif: string;
  /** Each use costs 1 Resolve. */
  costsResolve: boolean;
  /** What it Roughhouses a target with. */
  effect: Effect | "";
  does: Record<Power, boolean>;
  notches: number;
  /** Its chip, drone or weapon. `id` is the drone's UUID if it is an actor, or the weapon's id. */
  holds: { id: string; name: string };
  /** Whether it has been set off, and when by the world clock. */
  fired: boolean;
  firedAt: number;
};

/** As it comes out of its box. */
export const UNUSED = { notches: 0, holds: { id: "", name: "" }, fired: false, firedAt: 0 } satisfies Partial<Augment>;

export function augmentsOf(doc: Pick<Doc, "items">): Held<Augment>[] {
  return itemsOfType(doc, AUGMENT);
}

export function augmentsThat(doc: Pick<Doc, "items">, power: Power): Held<Augment>[] {
  return augmentsOf(doc).filter(({ system }) => system.does[power]);
}

export function fire(play: Play, owner: Ref, item: Held<Augment>): void {
  setOnItem(play, owner, item, "fired", true);
  setOnItem(play, owner, item, "firedAt", Math.floor(play.draft.time));
}

/** Of a span that began when it was set off. */
export function secondsLeft({ fired, firedAt }: Augment, span: number, time: number): number {
  return fired ? clamp(firedAt + span - time, 0, span) : 0;
}
