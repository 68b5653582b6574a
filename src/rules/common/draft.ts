import {
  applyFieldChange,
  COUNT,
  isFieldChange,
  touchedBy,
  type Change,
  type Entry,
  type FieldChange,
  type Range,
  type Settable,
} from "./changes.ts";
import { withChange } from "./item-changes.ts";
import { valueAt } from "./json.ts";
import type { Doc, ItemData, World } from "./world.ts";

export type RangeOf = (doc: Doc, path: string) => Range;

/** The world as a rule sees it: its own changes show at once, and nothing is written. */
export class Draft implements World {
  time: number;
  #changes: Change[] = [];
  readonly #base: World;
  readonly #rangeOf: RangeOf;
  readonly #edited = new Map<string, Doc | undefined>();

  constructor(base: World, rangeOf: RangeOf) {
    this.#base = base;
    this.#rangeOf = rangeOf;
    this.time = base.time;
  }

  get changes(): Change[] {
    return this.#changes;
  }

  read(uuid: string): Doc | undefined {
    return this.#edited.has(uuid) ? this.#edited.get(uuid) : this.#base.read(uuid);
  }

  /** Rules ask for this at every card and every look at the Table, so it avoids `flatMap`, which is slow. */
  actors(): Doc[] {
    const known = this.#base.actors().map((doc) => (this.#edited.has(doc.uuid) ? this.#edited.get(doc.uuid) : doc));
    for (const change of this.changes) if (change.op === "createActor") known.push(this.read(change.uuid));
    return known.filter((doc) => !!doc);
  }

  /** Returns how much was really added, after caps. */
  add(change: Omit<Extract<FieldChange, { op: "add" }>, "op">): number {
    const applied = this.apply({ op: "add", ...change });
    return applied?.op === "add" ? applied.by : 0;
  }

  /** Sets each of these under `path`. */
  setAll(uuid: string, path: string, fields: Partial<Record<string, Settable>>): void {
    for (const [key, value] of Object.entries(fields)) {
      if (value !== undefined) this.apply({ op: "set", uuid, path: `${path}.${key}`, value });
    }
  }

  /** It takes the place of the entry with its id, or else goes last. So an Undo leaves the list's other entries alone. */
  putEntry(uuid: string, path: string, entry: Entry): void {
    const entries = (valueAt(this.read(uuid)?.system ?? {}, path) ?? []) as Entry[];
    const index = entries.findIndex(({ id }) => id === entry.id);
    this.apply({ op: "removeEntry", uuid, path, entry });
    this.apply({ op: "addEntry", uuid, path, entry, index: index < 0 ? entries.length : index });
  }

  /** Returns the change as it really went, or nothing if it made no difference. */
  apply(change: Change): Change | undefined {
    const applied = isFieldChange(change) ? this.#applyToField(change) : this.#applyToDocuments(change);
    if (!applied) return undefined;
    this.#changes = this.#foldedWith(applied) ?? withChange(this.#changes, applied, (uuid) => this.#base.read(uuid));
    return applied;
  }

  /** Each change costs a write. So the clock is set once, and an actor who is made now is made as she ends up. */
  #foldedWith(change: Change): Change[] | undefined {
    const changes = this.#changes;
    if (change.op === "setClock") {
      const { from } = changes.find((earlier) => earlier.op === "setClock") ?? change;
      const others = changes.filter(({ op }) => op !== "setClock");
      return change.to === from ? others : [...others, { ...change, from }];
    }
    const [made, ...since] = changes.filter((earlier) => touchedBy(earlier).includes(change.uuid));
    const doc = this.read(change.uuid);
    if (made?.op !== "createActor" || since.length || !doc || change.op === "moveItem") return undefined;
    const actor = { ...made.actor, system: doc.system, items: doc.items };
    return changes.with(changes.indexOf(made), { ...made, actor });
  }

  #applyToItem(change: FieldChange, id: string): Change | undefined {
    const [doc, item] = [this.read(change.uuid), this.#item(change.uuid, id)];
    const applied = item && applyFieldChange(item.system, change, COUNT);
    if (!doc || !applied) return undefined;
    const items = doc.items.map((other) => (other._id === id ? { ...item, system: applied.system } : other));
    this.#edited.set(doc.uuid, { ...doc, items });
    return applied.change;
  }

  #applyToField(change: FieldChange): Change | undefined {
    if (change.within) return this.#applyToItem(change, change.within.id);
    const doc = this.read(change.uuid);
    const applied = doc && applyFieldChange(doc.system, change, this.#rangeOf(doc, change.path));
    if (applied) this.#edited.set(doc.uuid, { ...doc, system: applied.system });
    return applied?.change;
  }

  #applyToDocuments(change: Exclude<Change, FieldChange>): Change | undefined {
    switch (change.op) {
      case "createItem":
        return this.#addItem(change.uuid, change.item) && change;
      case "deleteItem": {
        const item = this.#takeItem(change.uuid, change.item._id);
        return item && { ...change, item };
      }
      case "moveItem": {
        if (!this.read(change.to) || this.#item(change.to, change.item._id)) return undefined;
        const item = this.#takeItem(change.uuid, change.item._id);
        return item && this.#addItem(change.to, item) && { ...change, item };
      }
      case "createActor":
        if (this.read(change.uuid)) return undefined;
        this.#edited.set(change.uuid, { img: "", ...change.actor, uuid: change.uuid });
        return change;
      case "deleteActor":
        if (!this.read(change.uuid)) return undefined;
        this.#edited.set(change.uuid, undefined);
        return change;
      case "setClock":
        if (change.to === this.time) return undefined;
        this.time = change.to;
        return change;
    }
  }

  #item(uuid: string, id: string): ItemData | undefined {
    return this.read(uuid)?.items.find(({ _id }) => _id === id);
  }

  #addItem(uuid: string, item: ItemData): ItemData | undefined {
    const doc = this.read(uuid);
    if (!doc || this.#item(uuid, item._id)) return undefined;
    this.#edited.set(uuid, { ...doc, items: [...doc.items, item] });
    return item;
  }

  #takeItem(uuid: string, id: string): ItemData | undefined {
    const [doc, item] = [this.read(uuid), this.#item(uuid, id)];
    if (doc && item) this.#edited.set(uuid, { ...doc, items: doc.items.filter(({ _id }) => _id !== id) });
    return item;
  }
}
