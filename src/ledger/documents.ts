import { isFieldChange, touchedBy, type Change } from "../rules/common/changes.ts";
import type { Doc, ItemData } from "../rules/common/world.ts";
import type { SlotWrites, Store } from "./host.ts";

/** Makes a write unless it has landed already, and throws unless it then has. */
export type Write = (send: () => Promise<unknown>, landed: () => boolean) => Promise<void>;

type ItemChange = Extract<Change, { item: ItemData }>;

export function isItemChange(change: Change): change is ItemChange {
  return "item" in change;
}

/** One step's changes to actors, Items and the clock. These need no receipt, since each is safe to repeat. */
export class Documents {
  readonly #store: Store;
  readonly #changes: readonly Change[];
  readonly #write: Write;

  constructor(store: Store, changes: readonly Change[], write: Write) {
    this.#store = store;
    this.#changes = changes;
    this.#write = write;
  }

  /** `slots` go with an actor who is made. */
  async write(change: Change, slots: SlotWrites): Promise<void> {
    const store = this.#store;
    if (isFieldChange(change)) return;
    switch (change.op) {
      case "createItem":
        return this.#createItem(change.uuid, change.item);
      case "deleteItem":
        return this.#deleteItem(change.uuid, change.item);
      case "moveItem":
        return this.#moveItem(change.uuid, change.to, change.item);
      case "createActor":
        return this.#write(
          () => store.createActor(change.actor, slots),
          () => !!store.read(change.uuid),
        );
      case "deleteActor":
        return this.#write(
          () => store.deleteActor(change.uuid),
          () => !store.read(change.uuid),
        );
      case "setClock":
        return this.#write(
          () => store.setClock(change.to),
          () => store.time !== change.from,
        );
    }
  }

  /**
   * A change to `doc` as it really went, or nothing if it did not.
   * Storage fills in defaults, and undo must be able to tell those from a later edit.
   */
  asStored(doc: Doc, change: Change): Change | undefined {
    if (change.op === "createActor") {
      const items = doc.items.filter((item) => !this.#changesTo(item).length);
      return { ...change, actor: { ...change.actor, name: doc.name, system: doc.system, items } };
    }
    if (!isItemChange(change)) return change;
    const last = this.#changesTo(change.item).at(-1) ?? change;
    const item = this.#item(touchedBy(last).at(-1) ?? last.uuid, change.item);
    if (last.op === "deleteItem") return item ? undefined : change;
    return item && { ...change, item };
  }

  clockChanges(): Change[] {
    return this.#changes.filter((change) => change.op === "setClock" && this.#store.time !== change.from);
  }

  #changesTo({ _id }: ItemData): ItemChange[] {
    return this.#changes.filter(isItemChange).filter(({ item }) => item._id === _id);
  }

  /** An Item that has left the giver has either arrived already or gone elsewhere, and must not be made again. */
  async #moveItem(from: string, to: string, planned: ItemData): Promise<void> {
    const item = this.#item(from, planned);
    if (!item) return;
    await this.#createItem(to, item);
    if (this.#item(to, item)) await this.#deleteItem(from, item);
  }

  #createItem(uuid: string, item: ItemData): Promise<void> {
    return this.#write(
      () => this.#store.createItem(uuid, item),
      () => !this.#store.read(uuid) || !!this.#item(uuid, item),
    );
  }

  #deleteItem(uuid: string, item: ItemData): Promise<void> {
    return this.#write(
      () => this.#store.deleteItem(uuid, item._id),
      () => !this.#item(uuid, item),
    );
  }

  #item(uuid: string, { _id }: ItemData): ItemData | undefined {
    return this.#store.read(uuid)?.items.find((item) => item._id === _id);
  }
}
