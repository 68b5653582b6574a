import { setImmediate as promisesSettled } from "node:timers/promises";
import type { NewActor } from "../../rules/common/changes.ts";
import type { Json } from "../../rules/common/json.ts";
import type { Rulebook } from "../../rules/common/rulebook.ts";
import { actorUuid, type Doc, type ItemData, type Ref, type RollTable } from "../../rules/common/world.ts";
import { Forbidden, Server, type Defaults, type Write } from "./server.ts";
import { Tab } from "./tab.ts";
import { Timers } from "./timers.ts";

/** What becomes of a write. One that is `ignored` is acknowledged and never made. A `last` one closes its tab. */
export type Fate = "lands" | "unacknowledged" | "ignored" | "rejected" | "last" | "lostWithTab";

export interface TableSetup {
  rulebook: Rulebook;
  defaults: Defaults;
  gms: string[];
  players: string[];
  /** Orders the network's events, and rolls the dice once `dice` runs out. Without one, unscripted dice throw. */
  seed?: number;
}

const BY_HAND = { id: "hand", isGM: true };
const MOST_EVENTS = 20_000;

/** A Foundry world in memory. Nothing moves between a tab and the server until the test lets it. */
export class Table {
  readonly rulebook: Rulebook;
  readonly server: Server;
  readonly timers = new Timers();
  /** The faces that the next dice will show. */
  readonly dice: number[] = [];
  /** Every write that tabs have sent to the server. */
  readonly writes: Write[] = [];
  /** Errors that tabs have reported. */
  readonly faults: unknown[] = [];
  readonly catalogue: ItemData[] = [];
  /** By UUID, or by slug for one that is shipped. */
  readonly rollTables: Record<string, RollTable> = Object.create(null);
  /** What the compendia hold, by UUID. */
  readonly packedActors: Record<string, Doc> = Object.create(null);
  readonly packedItems: Record<string, ItemData> = Object.create(null);
  readonly settings: Record<string, Json> = {};
  tabs: Tab[] = [];
  fate: (write: Write, tab: Tab) => Fate = () => "lands";
  problemWith: (item: ItemData) => string | undefined = () => undefined;
  readonly #isSeeded: boolean;
  #seed: number;
  #ids = 0;

  constructor({ rulebook, defaults, gms, players, seed }: TableSetup) {
    this.rulebook = rulebook;
    this.server = new Server(defaults);
    this.#isSeeded = seed !== undefined;
    this.#seed = seed ?? 0;
    for (const id of [...gms, ...players]) {
      const desk = { requests: {}, plans: {}, tab: undefined };
      this.server.setUser(id, { id, name: id, isGM: gms.includes(id), connected: false, desk });
    }
  }

  /** A whole number below `limit`, from the seed. */
  random(limit: number) {
    this.#seed = (Math.imul(this.#seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.#seed / 2 ** 32) * limit);
  }

  /** For figures that must not move with the number of writes that came before them. */
  reseed(seed: number) {
    this.#seed = seed;
  }

  nextFace(sides: number) {
    if (!this.dice.length && !this.#isSeeded) throw new Error("A die was rolled that the test did not script.");
    return this.dice.shift() ?? this.random(sides) + 1;
  }

  nextId() {
    return `id${String(this.#ids++).padStart(14, "0")}`;
  }

  doc(who: Ref) {
    return this.server.state.actors[who.uuid]?.doc;
  }

  /** Requests and plans that lie on any desk. */
  paperwork() {
    const desks = Object.values(this.server.state.users).map(({ desk }) => desk);
    return desks.flatMap(({ requests, plans }) => [...Object.keys(requests), ...Object.keys(plans)]);
  }

  addActor(actor: NewActor, owners: string[] = []) {
    this.server.apply(BY_HAND, { type: "createActor", actor });
    this.meddle((server) => server.setActor(actorUuid(actor.id), { owners }));
  }

  /** Changes the world behind the ledger's back, between two round trips. */
  meddle(change: (server: Server) => void) {
    this.catchUp();
    change(this.server);
    this.#broadcast();
    this.catchUp();
  }

  byHand(write: Write) {
    this.meddle((server) => server.apply(BY_HAND, write));
  }

  edit({ uuid }: Ref, system: Record<string, Json>) {
    this.byHand({ type: "update", uuid, update: { system, slots: {} } });
  }

  /** Everyone learns of her at once, since a change of writer within a round trip is the ledger's known limit. */
  open(user: string) {
    this.meddle((server) => server.setUser(user, { connected: true }));
    const tab = new Tab(this, user);
    this.tabs.push(tab);
    tab.ledger.open();
    this.catchUp();
    return tab;
  }

  /** Writes that the tab has not yet got to the server are lost. */
  close(tab: Tab) {
    const user = tab.seats.me;
    tab.isOpen = false;
    this.tabs = this.tabs.filter((other) => other !== tab);
    this.server.setUser(user, { connected: this.tabs.some(({ seats }) => seats.me === user) });
    this.#broadcast();
  }

  /** Lands and delivers all that is in flight, before any tab can react. */
  catchUp() {
    for (const tab of this.tabs) while (tab.isOpen && tab.outbox.length) this.#land(tab);
    for (const tab of this.tabs) for (const deliver of tab.inbox.splice(0)) deliver();
  }

  /** Lets one write or delivery through, chosen by the seed. Returns whether there was any. */
  async tick() {
    await promisesSettled();
    const events = this.tabs.flatMap((tab) => [
      ...(tab.outbox.length ? [() => this.#land(tab)] : []),
      ...(tab.inbox.length ? [() => tab.inbox.shift()?.()] : []),
    ]);
    events[this.random(events.length)]?.();
    return events.length > 0;
  }

  /** Runs the network until it is quiet. No time passes. */
  async settle() {
    for (let events = 0; await this.tick(); events++) {
      if (events > MOST_EVENTS) throw new Error("The table never falls quiet.");
    }
  }

  async wait(milliseconds: number) {
    const limit = this.timers.now + milliseconds;
    do await this.settle();
    while (this.timers.fireNext(limit));
  }

  /** What `work` has come to once the network is quiet, or nothing if it is still waiting. */
  async outcomeOf<T>(work: Promise<T>) {
    const quiet = this.settle();
    const [outcome] = await Promise.all([Promise.race([work, quiet.then(() => undefined)]), quiet]);
    return outcome;
  }

  #land(tab: Tab) {
    const { write, acknowledge, reject } = tab.outbox.shift()!;
    const fate = this.fate(write, tab);
    this.writes.push(write);
    try {
      if (fate === "rejected") throw new Error("The server rejected a write.");
      if (fate !== "ignored" && fate !== "lostWithTab") {
        this.server.apply(this.server.state.users[tab.seats.me]!, write);
        this.#broadcast();
      }
      if (fate !== "unacknowledged") tab.inbox.push(acknowledge);
    } catch (error) {
      // The ledger should never so much as try a write that is not its user's to make.
      if (error instanceof Forbidden) throw error;
      tab.inbox.push(() => reject(error));
    }
    if (fate === "last" || fate === "lostWithTab") this.close(tab);
  }

  #broadcast() {
    for (const tab of this.tabs) tab.receive(this.server.state);
  }
}
