import type { Audience } from "../rules/common/audience.ts";
import type { NewActor } from "../rules/common/changes.ts";
import type { DiceRequest } from "../rules/common/dice.ts";
import type { Json } from "../rules/common/json.ts";
import type { Text } from "../rules/common/text.ts";
import type { Campaign, ItemData, World } from "../rules/common/world.ts";
import type { Action, Throw } from "./records.ts";

/** JSON strings by key. A string is replaced whole where an object would merge, and writing one leaves the rest alone. */
export type Slots = Readonly<Record<string, unknown>>;

export type Shelf = "steps" | "actions" | "edits";

export type SlotWrites = Partial<Record<Shelf, Record<string, string>>>;

/** One update of one actor: absolute values by path under `system`, and the receipt that proves them. */
export interface ActorUpdate {
  system: Record<string, Json>;
  slots: SlotWrites;
}

/** The same for one of her Items. The receipt goes in its `flags.primrose.receipt`. */
export interface ItemUpdate {
  id: string;
  system: Record<string, Json>;
  receipt: string;
}

export interface Card {
  author: string;
  audience: Audience | undefined;
  /** The action as it stood when the card was posted. */
  snapshot: Action;
  /** The host's own records of the dice. */
  rolls: string[];
}

/** The world's documents. A write may fail without throwing, or land without resolving, so the ledger reads back. */
export interface Store extends World {
  slots(uuid: string, shelf: Shelf): Slots;
  update(uuid: string, update: ActorUpdate): Promise<unknown>;
  updateItems(uuid: string, updates: ItemUpdate[]): Promise<unknown>;
  /** Why storage would not take this Item, if it would not. */
  problemWith(item: ItemData): string | undefined;
  createItem(uuid: string, item: ItemData): Promise<unknown>;
  deleteItem(uuid: string, id: string): Promise<unknown>;
  createActor(actor: NewActor, slots: SlotWrites): Promise<unknown>;
  deleteActor(uuid: string): Promise<unknown>;
  setClock(time: number): Promise<unknown>;
  hasCard(action: string): boolean;
  postCard(card: Card): Promise<unknown>;
}

/** What the ledger keeps on a user's own document. Only she or a GM can write there, which proves who asked. */
export interface Desk {
  requests: Slots;
  plans: Slots;
  /** The one of her tabs that writes. */
  tab: string | undefined;
}

/** `null` removes a key. */
export interface DeskUpdate {
  requests?: Record<string, string | null>;
  plans?: Record<string, string | null>;
  tab?: string;
}

export interface Seat {
  id: string;
  name: string;
  isGM: boolean;
  connected: boolean;
  desk: Desk;
}

export interface Seats {
  /** This tab's user. */
  readonly me: string;
  all(): Seat[];
  activeGM(): string | undefined;
  /** The players, GMs aside, who own an actor. */
  owners(uuid: string): string[];
  updateDesk(user: string, update: DeskUpdate): Promise<unknown>;
  /** Several desks, by user, in one write. */
  updateDesks(updates: Record<string, DeskUpdate>): Promise<unknown>;
}

/** One tab's view of the table. The host calls `Ledger.wake` whenever any of it changes. */
export interface Host {
  store: Store;
  seats: Seats;
  campaign: Campaign;
  roll(request: DiceRequest): Promise<Throw>;
  randomId(): string;
  /** Real time, in milliseconds. */
  now(): number;
  /** Returns a function that cancels the call. */
  after(milliseconds: number, call: () => void): () => void;
  /** Asks this tab's user whether to go ahead. */
  confirm(warnings: Text[]): Promise<boolean>;
  /** Tells this tab's user why her step was refused, or what it waits for. */
  tell(text: Text): void;
  /** A fault that is not the user's. */
  report(error: unknown): void;
}
