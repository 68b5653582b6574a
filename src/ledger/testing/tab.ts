import type { DiceRequest } from "../../rules/common/dice.ts";
import type { Text } from "../../rules/common/text.ts";
import type { Host, Seats, Store } from "../host.ts";
import { Ledger } from "../ledger.ts";
import type { State, Write } from "./server.ts";
import type { Table } from "./table.ts";

export interface Sent {
  write: Write;
  acknowledge(): void;
  reject(error: unknown): void;
}

/** One browser tab: a replica of the world that lags behind the server, and a ledger of its own. */
export class Tab implements Host {
  readonly ledger: Ledger;
  readonly store: Store;
  readonly seats: Seats;
  readonly campaign: Host["campaign"];
  /** Writes on their way to the server, and news on its way back. Each keeps its order. */
  readonly outbox: Sent[] = [];
  readonly inbox: (() => void)[] = [];
  readonly told: Text[] = [];
  readonly warned: Text[] = [];
  confirms = true;
  isOpen = true;
  readonly #table: Table;
  #replica: State;

  constructor(table: Table, user: string) {
    this.#table = table;
    this.#replica = table.server.state;
    this.store = this.#makeStore(() => this.#replica);
    this.seats = this.#makeSeats(user);
    this.campaign = {
      catalogue: (types) => Promise.resolve(table.catalogue.filter(({ type }) => types.includes(type))),
      table: (uuid) => Promise.resolve(table.rollTables[uuid]),
      shippedTable: (slug) => Promise.resolve(table.rollTables[slug]),
      actor: (uuid) => Promise.resolve(this.store.read(uuid) ?? table.packedActors[uuid]),
      shippedActor: (slug) =>
        Promise.resolve(Object.values(table.packedActors).find(({ uuid }) => uuid.endsWith(`.${slug}`))),
      item: (uuid) => Promise.resolve(table.packedItems[uuid]),
      setting: (name) => table.settings[name],
    };
    this.ledger = new Ledger(this, table.rulebook);
  }

  receive(state: State) {
    this.inbox.push(() => {
      this.#replica = state;
      this.ledger.wake();
    });
  }

  roll({ count, sides }: DiceRequest) {
    const faces = Array.from({ length: count }, () => this.#table.nextFace(sides));
    return Promise.resolve({ sides, faces, proof: `d${sides}: ${faces.join(" ")}` });
  }

  randomId() {
    return this.#table.nextId();
  }

  now() {
    return this.#table.timers.now;
  }

  after(milliseconds: number, call: () => void) {
    return this.#table.timers.after(milliseconds, () => this.isOpen && call());
  }

  confirm(warnings: Text[]) {
    this.warned.push(...warnings);
    return Promise.resolve(this.confirms);
  }

  tell(text: Text) {
    this.told.push(text);
  }

  report(error: unknown) {
    this.#table.faults.push(error);
  }

  #send(write: Write) {
    return new Promise<void>((acknowledge, reject) => {
      if (this.isOpen) this.outbox.push({ write: JSON.parse(JSON.stringify(write)) as Write, acknowledge, reject });
    });
  }

  #makeStore(replica: () => State): Store {
    const listed = () => Object.values(replica().actors).filter(({ doc }) => doc.uuid.startsWith("Actor."));
    return {
      get time() {
        return replica().time;
      },
      read: (uuid) => replica().actors[uuid]?.doc,
      actors: () => listed().map(({ doc }) => doc),
      slots: (uuid, shelf) => replica().actors[uuid]?.slots[shelf] ?? {},
      hasCard: (action) => action in replica().cards,
      update: (uuid, update) => this.#send({ type: "update", uuid, update }),
      updateItems: (uuid, updates) => this.#send({ type: "updateItems", uuid, updates }),
      problemWith: (item) => this.#table.problemWith(item),
      createItem: (uuid, item) => this.#send({ type: "createItem", uuid, item }),
      deleteItem: (uuid, id) => this.#send({ type: "deleteItem", uuid, id }),
      createActor: (actor, slots) => this.#send({ type: "createActor", actor, slots }),
      deleteActor: (uuid) => this.#send({ type: "deleteActor", uuid }),
      setClock: (time) => this.#send({ type: "setClock", time }),
      postCard: (card) => this.#send({ type: "postCard", card }),
    };
  }

  #makeSeats(me: string): Seats {
    const all = () => Object.values(this.#replica.users);
    return {
      me,
      all,
      activeGM: () => all().find(({ isGM, connected }) => isGM && connected)?.id,
      owners: (uuid) => this.#replica.actors[uuid]?.owners ?? [],
      updateDesk: (user, update) => this.#send({ type: "updateDesk", user, update }),
      updateDesks: (updates) => this.#send({ type: "updateDesks", updates }),
    };
  }
}
