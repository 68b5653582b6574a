import type { NewActor } from "../../rules/common/changes.ts";
import { withValueAt, type JsonObject } from "../../rules/common/json.ts";
import { actorUuid, type Doc, type ItemData } from "../../rules/common/world.ts";
import type { ActorUpdate, Card, DeskUpdate, ItemUpdate, Seat, Shelf, Slots, SlotWrites } from "../host.ts";

export interface StoredActor {
  doc: Doc;
  owners: string[];
  slots: Partial<Record<Shelf, Slots>>;
}

/** The whole world. It is frozen, and replaced by every write, so a tab's replica is simply an earlier one. */
export interface State {
  actors: Record<string, StoredActor>;
  users: Record<string, Seat>;
  cards: Record<string, Card>;
  time: number;
}

export type Write =
  | { type: "update"; uuid: string; update: ActorUpdate }
  | { type: "updateItems"; uuid: string; updates: ItemUpdate[] }
  | { type: "createItem"; uuid: string; item: ItemData }
  | { type: "deleteItem"; uuid: string; id: string }
  | { type: "createActor"; actor: NewActor; slots?: SlotWrites }
  | { type: "deleteActor"; uuid: string }
  | { type: "setClock"; time: number }
  | { type: "postCard"; card: Card }
  | { type: "updateDesk"; user: string; update: DeskUpdate }
  | { type: "updateDesks"; updates: Record<string, DeskUpdate> };

/** What storage fills in under the `system` of a new actor or Item, by type. */
export type Defaults = Partial<Record<string, JsonObject>>;

export class Forbidden extends Error {}

export function frozen<T>(value: T): T {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

function merged(slots: Slots = {}, writes: Record<string, string | null> = {}): Slots {
  return Object.fromEntries(Object.entries({ ...slots, ...writes }).filter(([, value]) => value !== null));
}

function updated(item: ItemData, update: ItemUpdate | undefined): ItemData {
  if (!update) return item;
  const system = Object.entries(update.system).reduce(
    (root, [path, value]) => withValueAt(root, path, value),
    item.system,
  );
  return { ...item, system, flags: { primrose: { receipt: update.receipt } } };
}

/** Holds the one true state, and checks each write as Foundry's server does. */
export class Server {
  state: State = { actors: {}, users: {}, cards: {}, time: 0 };
  readonly #defaults: Defaults;

  constructor(defaults: Defaults) {
    this.#defaults = defaults;
  }

  set(changes: Partial<State>) {
    this.state = frozen({ ...this.state, ...changes });
  }

  setUser(id: string, changes: Partial<Seat>) {
    this.set({ users: { ...this.state.users, [id]: { ...this.state.users[id]!, ...changes } } });
  }

  setActor(uuid: string, changes: Partial<StoredActor>) {
    this.set({ actors: { ...this.state.actors, [uuid]: { ...this.state.actors[uuid]!, ...changes } } });
  }

  apply(user: Pick<Seat, "id" | "isGM">, write: Write) {
    if (!user.isGM && !this.#playerMay(user.id, write)) throw new Forbidden(`${user.id} may not ${write.type}.`);
    switch (write.type) {
      case "createActor":
        return this.#createActor(write.actor, write.slots);
      case "setClock":
        return this.set({ time: write.time });
      case "postCard":
        if (write.card.snapshot.id in this.state.cards) throw new Error("That message exists.");
        return this.set({ cards: { ...this.state.cards, [write.card.snapshot.id]: write.card } });
      case "updateDesk":
        return this.#updateDesk(write.user, write.update);
      case "updateDesks":
        return Object.entries(write.updates).forEach(([id, update]) => this.#updateDesk(id, update));
      default:
        return this.#changeActor(write);
    }
  }

  #playerMay(player: string, write: Write) {
    if (write.type === "updateDesk") return write.user === player;
    if (write.type === "updateDesks") return Object.keys(write.updates).every((id) => id === player);
    if (write.type === "postCard") return write.card.author === player;
    if (write.type === "createActor" || write.type === "deleteActor" || write.type === "setClock") return false;
    return this.state.actors[write.uuid]?.owners.includes(player) ?? true;
  }

  #withDefaults<T extends { type: string; system: JsonObject }>(data: T): T & { img: string } {
    return { img: "blank.svg", ...data, system: { ...this.#defaults[data.type], ...data.system } };
  }

  #createActor({ id, items, owner, ...actor }: NewActor, slots: SlotWrites = {}) {
    const uuid = actorUuid(id);
    if (uuid in this.state.actors) throw new Error("That actor exists.");
    const doc = { ...this.#withDefaults(actor), uuid, items: items.map((item) => this.#withDefaults(item)) };
    this.setActor(uuid, { doc, owners: owner ? [owner] : [], slots });
  }

  #updateDesk(user: string, { requests, plans, tab }: DeskUpdate) {
    const { desk } = this.state.users[user]!;
    this.setUser(user, {
      desk: { requests: merged(desk.requests, requests), plans: merged(desk.plans, plans), tab: tab ?? desk.tab },
    });
  }

  #changeActor(write: Extract<Write, { uuid: string }>) {
    const { [write.uuid]: actor, ...others } = this.state.actors;
    if (!actor) throw new Error("That actor does not exist.");
    const { doc } = actor;
    const has = (id: string) => doc.items.some(({ _id }) => _id === id);
    const setItems = (items: ItemData[]) => this.setActor(doc.uuid, { doc: { ...doc, items } });
    switch (write.type) {
      case "deleteActor":
        return this.set({ actors: others });
      case "createItem":
        if (has(write.item._id)) throw new Error("That Item exists.");
        return setItems([...doc.items, this.#withDefaults(write.item)]);
      case "deleteItem":
        if (!has(write.id)) throw new Error("That Item does not exist.");
        return setItems(doc.items.filter(({ _id }) => _id !== write.id));
      case "updateItems":
        if (!write.updates.every(({ id }) => has(id))) throw new Error("That Item does not exist.");
        return setItems(
          doc.items.map((item) =>
            updated(
              item,
              write.updates.find(({ id }) => id === item._id),
            ),
          ),
        );
      case "update": {
        const values = Object.entries(write.update.system);
        const system = values.reduce((root, [path, value]) => withValueAt(root, path, value), doc.system);
        const slots = { ...actor.slots };
        for (const shelf of ["steps", "actions", "edits"] as const) {
          slots[shelf] = merged(slots[shelf], write.update.slots[shelf]);
        }
        return this.setActor(doc.uuid, { doc: { ...doc, system }, slots });
      }
    }
  }
}
