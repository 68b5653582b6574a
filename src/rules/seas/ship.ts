import type { Tally } from "../common/changes.ts";
import type { Play } from "../common/play.ts";
import { Refusal } from "../common/text.ts";
import type { Doc, Ref, World } from "../common/world.ts";
import type { Purse } from "../old-school/money.ts";

export const SHIP = "ship";
export const VESSELS = ["ship", "boat", "raft", "swimmers"] as const;

/** What is counted on the sheet, and not carried as Items. */
export const STORES = ["meals", "timber", "ammunition"] as const;
export type Store = (typeof STORES)[number];

/** Where a vessel stands with the Maelstrom. At the `brink` she has yet to make her entry check. */
export const STAGES = ["", "brink", "caught", "free", "lost"] as const;

export const MAX_HANDS = 100;
export const MAX_CAPACITY = 200;

/** Its `id` is her UUID. `diet` is the slug of the good that she eats, or blank for ordinary meals. */
export type Berth = Ref & { id: string; diet: string; hasEaten: boolean };

/** `text` is a `Text` as JSON, so that each reader has it in her own language. */
export type LogLine = { id: string; time: number; text: string; secret: boolean };

export type Ship = Record<Store, number> & {
  vessel: (typeof VESSELS)[number];
  crew: Berth[];
  /** The UUID of whoever steers, or blank. */
  helm: string;
  /** The unnamed ones. `dependent` of them live on nectar alone. */
  hands: { count: number; diet: string; dependent: number };
  /** `mend` is what one load of timber restores. */
  hull: { value: number; max: number; mend: number };
  /** In miles a day. */
  speed: number;
  /** Miles still to go. With 0 she is bound nowhere. */
  distance: number;
  destination: string;
  inPort: boolean;
  capacity: number;
  /** A day's fishing, in meals, and a day's rest, in hit points. */
  dice: { fishing: string; rest: string };
  cannon: { guns: number; damage: string; bonus: number };
  /** For one of each, in the standard coin. */
  prices: Record<Store, number>;
  coins: Purse;
  countedCoin: number;
  /** `fisher` is a UUID, or blank for the hands. */
  orders: { fishing: boolean; fisher: string; searching: boolean; anchored: boolean };
  /** How often each cumulative check has missed since it last came up. */
  tallies: Tally[];
  /** The dawn until which the day's omen has been seen, and the hands' risk from nectar has been run. */
  spentUntil: { omen: number; nectar: number };
  /** Her struggle with the Maelstrom. `until` is when the last of its `hours` ended. */
  maelstrom: { stage: (typeof STAGES)[number]; pull: number; escape: number; hours: number; until: number };
  /** The hands who have the zombie sickness, and when each dies of it. */
  sickHands: { id: string; dies: number }[];
  haunting: { isOn: boolean; isGhostSlain: boolean };
  log: LogLine[];
};

export function shipIn(doc: Doc | undefined): Ship | undefined {
  return doc?.type === SHIP ? (doc.system as Ship) : undefined;
}

/** As it stands now in the draft. Read it again after any change. */
export function requireShip(play: Play, { uuid }: Pick<Ref, "uuid">): { doc: Doc; ship: Ship } {
  const doc = play.require(uuid);
  const ship = shipIn(doc);
  if (!ship) throw new Refusal("PRIMROSE.Ship.Refused.NotOne", { name: doc.name });
  return { doc, ship };
}

/** The vessel that has her in its crew. Nobody is in two. */
export function vesselOf(world: World, uuid: string): Doc | undefined {
  return world.actors().find((doc) => shipIn(doc)?.crew.some((berth) => berth.uuid === uuid));
}

export function isWrecked({ hull }: Ship): boolean {
  return hull.max > 0 && hull.value <= 0;
}
