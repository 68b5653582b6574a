import { applyFieldChange, isFieldChange, touchedBy, type Change } from "../rules/common/changes.ts";
import type { RangeOf } from "../rules/common/draft.ts";
import { valueAt, type Json } from "../rules/common/json.ts";
import type { Note } from "../rules/common/parts.ts";
import { say } from "../rules/common/text.ts";
import type { Doc, ItemData } from "../rules/common/world.ts";
import type { Archive } from "./archive.ts";
import type { Store } from "./host.ts";
import type { Plan, Receipt, Step } from "./records.ts";

export interface Tools {
  store: Store;
  archive: Archive;
  rangeOf: RangeOf;
  pinned(): ReadonlySet<string>;
  /** Makes a write unless it has landed already, and throws unless it then has. */
  write(send: () => Promise<unknown>, landed: () => boolean): Promise<void>;
}

/**
 * Writes a plan, or what is left of it: every write is skipped if it can be seen to have landed.
 * Actors and Items come first, then one update for each actor, then the card. The home goes last and marks the end.
 */
export class Executor {
  readonly #tools: Tools;
  readonly #plan: Plan;
  readonly #author: string;

  constructor(tools: Tools, plan: Plan, author: string) {
    this.#tools = tools;
    this.#plan = plan;
    this.#author = author;
  }

  async run(): Promise<void> {
    const { action, step } = this.#plan;
    if (this.#receiptOn(action.home.uuid)) return;
    for (const change of step.changes) await this.#writeDocuments(change);
    const touched = new Set(step.changes.flatMap(touchedBy));
    touched.delete(action.home.uuid);
    for (const uuid of touched) await this.#update(uuid);
    await this.#postCard();
    await this.#update(action.home.uuid);
  }

  /** These writes carry no receipt of their own, so each is safe to repeat. */
  async #writeDocuments(change: Change): Promise<void> {
    const { store } = this.#tools;
    // Once an actor has her receipt, what happens to her Items is no longer this step's business.
    if (isFieldChange(change) || touchedBy(change).some((uuid) => this.#receiptOn(uuid))) return;
    switch (change.op) {
      case "createItem":
        return this.#createItem(change.uuid, change.item);
      case "deleteItem":
        return this.#deleteItem(change.uuid, change.item);
      case "moveItem":
        await this.#createItem(change.to, this.#item(change.uuid, change.item) ?? change.item);
        return this.#item(change.to, change.item) && this.#deleteItem(change.uuid, change.item);
      case "createActor":
        return this.#write(
          () => store.createActor(change.actor),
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

  #createItem(uuid: string, item: ItemData): Promise<void> {
    const { store } = this.#tools;
    return this.#write(
      () => store.createItem(uuid, item),
      () => !store.read(uuid) || !!this.#item(uuid, item),
    );
  }

  #deleteItem(uuid: string, item: ItemData): Promise<void> {
    return this.#write(
      () => this.#tools.store.deleteItem(uuid, item._id),
      () => !this.#item(uuid, item),
    );
  }

  async #postCard(): Promise<void> {
    const { store } = this.#tools;
    const { action, step, card } = this.#plan;
    if (!card) return;
    const post = { author: this.#author, audience: action.audience, snapshot: { ...action, steps: [step] }, ...card };
    await this.#write(
      () => store.postCard(post),
      () => store.hasCard(action.id),
    );
  }

  /** Values are worked out now, not when the plan was made, so a hand edit in between survives. */
  #update(uuid: string): Promise<void> {
    const { store, archive } = this.#tools;
    const { action } = this.#plan;
    const doc = store.read(uuid);
    if (!doc || this.#receiptOn(uuid)) return Promise.resolve();

    const { system, changes } = this.#applyTo(doc);
    const steps = uuid === action.home.uuid ? this.#stepsAfter(changes) : undefined;
    const records = { steps: this.#receipt(uuid, changes, steps?.at(-1)), actions: steps && { ...action, steps } };
    const slots = archive.file(uuid, records, this.#tools.pinned());
    return this.#write(
      () => store.update(uuid, { system, slots }),
      () => !store.read(uuid) || !!this.#receiptOn(uuid),
    );
  }

  #applyTo(original: Doc): { system: Record<string, Json>; changes: Change[] } {
    let doc = original;
    const system: Record<string, Json> = {};
    const changes: Change[] = [];
    for (const change of this.#plan.step.changes) {
      if (change.op === "setClock" || change.uuid !== doc.uuid) continue;
      if (!isFieldChange(change)) {
        changes.push(...this.#asStored(doc, change));
        continue;
      }
      const applied = applyFieldChange(doc.system, change, this.#tools.rangeOf(doc, change.path));
      if (!applied) continue;
      doc = { ...doc, system: applied.system };
      system[change.path] = valueAt(doc.system, change.path) ?? null;
      changes.push(applied.change);
    }
    return { system, changes };
  }

  /** Storage fills in defaults, and undo must be able to tell those from a later edit. */
  #asStored(doc: Doc, change: Change): Change[] {
    const { name, system, items } = doc;
    if (change.op === "createActor") return [{ ...change, actor: { ...change.actor, name, system, items } }];
    if (change.op === "moveItem") return this.#item(change.to, change.item) ? [change] : [];
    if (change.op !== "createItem") return [change];
    const item = this.#item(doc.uuid, change.item);
    return item ? [{ ...change, item }] : [];
  }

  /** The action's steps, ending with this one as it really went. */
  #stepsAfter(homeChanges: Change[]): Step[] {
    const { action, step } = this.#plan;
    const others = step.touches.filter(({ uuid }) => uuid !== action.home.uuid);
    const deleted = new Set(step.changes.flatMap((change) => (change.op === "deleteActor" ? [change.uuid] : [])));
    const skipped = others.filter(({ uuid }) => !this.#receiptOn(uuid) && !deleted.has(uuid));
    const notes: Note[] = [
      ...step.notes.filter(({ about }) => !skipped.some(({ uuid }) => uuid === about)),
      ...skipped.map(({ uuid, name }) => ({
        text: say(this.#tools.store.read(uuid) ? "PRIMROSE.Note.NotWritten" : "PRIMROSE.Note.Gone", { name }),
      })),
    ];
    const actual = [...others.flatMap(({ uuid }) => this.#receiptOn(uuid)?.changes ?? []), ...homeChanges];
    const clock = step.changes.filter(({ op }) => op === "setClock");
    // Undo runs backwards, and a new actor must be the last thing that it removes.
    const changes = [...clock, ...actual].sort(
      (a, b) => Number(b.op === "createActor") - Number(a.op === "createActor"),
    );
    const before = this.#tools.archive.action(action.home.uuid, action.id)?.steps ?? [];
    return [...before, { ...step, notes, changes }];
  }

  #receipt(uuid: string, changes: Change[], step: Step = this.#plan.step): Receipt {
    const { action } = this.#plan;
    const earlier = this.#tools.archive.action(action.home.uuid, action.id)?.steps ?? [];
    const undone = earlier.filter(({ id }) => step.undoes.includes(id)).flatMap(({ notes }) => notes);
    const notes = [...undone, ...step.notes].filter(({ about }) => (about ?? uuid) === uuid);
    return { id: step.id, action, by: step.by, label: step.label, undoes: step.undoes, notes, changes };
  }

  #receiptOn(uuid: string): Receipt | undefined {
    return this.#tools.archive.receipt(uuid, this.#plan.step.id);
  }

  #item(uuid: string, { _id }: ItemData): ItemData | undefined {
    return this.#tools.store.read(uuid)?.items.find((item) => item._id === _id);
  }

  async #write(send: () => Promise<unknown>, landed: () => boolean): Promise<void> {
    try {
      await this.#tools.write(send, landed);
    } catch (error) {
      if (!this.#plan.givenUp || error instanceof Relieved) throw error;
    }
  }
}

/** Another tab or user has become the writer, and will carry on from here. */
export class Relieved extends Error {}
