import { applyFieldChange, isFieldChange, touchedBy, type Change } from "../rules/common/changes.ts";
import type { RangeOf } from "../rules/common/draft.ts";
import { valueAt, type Json } from "../rules/common/json.ts";
import type { Note } from "../rules/common/parts.ts";
import { say } from "../rules/common/text.ts";
import type { Doc, Ref } from "../rules/common/world.ts";
import type { Archive } from "./archive.ts";
import { Documents, isItemChange, type Write } from "./documents.ts";
import type { SlotWrites, Store } from "./host.ts";
import { ItemEdits } from "./item-edits.ts";
import type { Plan, Receipt, Step } from "./records.ts";

export interface Tools {
  store: Store;
  archive: Archive;
  rangeOf: RangeOf;
  pinned(): ReadonlySet<string>;
  write: Write;
}

/** Undo runs backwards: it must restore an Item's fields before it moves the Item, and remove a new actor last. */
function rank(change: Change): number {
  if (change.op === "createActor") return -1;
  return isFieldChange(change) && change.within ? 1 : 0;
}

/**
 * Writes a plan, or what is left of it: every write is skipped if it can be seen to have landed.
 * Actors and Items come first, then one update for each actor, then the card. The home goes last and marks the end.
 */
export class Executor {
  readonly #tools: Tools;
  readonly #plan: Plan;
  readonly #author: string;
  readonly #documents: Documents;
  readonly #itemEdits: ItemEdits;

  constructor(tools: Tools, plan: Plan, author: string) {
    this.#tools = tools;
    this.#plan = plan;
    this.#author = author;
    this.#documents = new Documents(tools.store, plan.step.changes, (send, landed) => this.#write(send, landed));
    this.#itemEdits = new ItemEdits(tools.store, plan.step, (send, landed) => this.#write(send, landed));
  }

  async run(): Promise<void> {
    const { action, step } = this.#plan;
    if (this.#receiptOn(action.home.uuid)) return;
    for (const change of step.changes) {
      // Once an actor has her receipt, what happens to her Items is no longer this step's business.
      if (touchedBy(change).some((uuid) => this.#receiptOn(uuid))) continue;
      await this.#documents.write(change, this.#birthRecord(change));
    }
    const touched = new Set(step.changes.flatMap(touchedBy));
    for (const uuid of touched) if (!this.#receiptOn(uuid)) await this.#itemEdits.write(uuid);
    touched.delete(action.home.uuid);
    for (const uuid of touched) await this.#update(uuid);
    await this.#postCard();
    await this.#update(action.home.uuid);
  }

  /** An actor who is only made comes with her receipt, and so needs no second write. */
  #birthRecord(change: Change): SlotWrites {
    if (change.op !== "createActor") return {};
    const isAll = this.#plan.step.changes.every((other) => other === change || !touchedBy(other).includes(change.uuid));
    return isAll ? this.#tools.archive.file(change.uuid, { steps: this.#receipt(change.uuid, [change]) }) : {};
  }

  async #postCard(): Promise<void> {
    const { store } = this.#tools;
    const { action, step, card } = this.#plan;
    if (!card) return;
    const steps = [{ ...step, throws: step.throws.filter(({ secret }) => !secret) }];
    const post = { author: this.#author, audience: action.audience, snapshot: { ...action, steps }, rolls: card.rolls };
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
      if (!touchedBy(change).includes(doc.uuid)) continue;
      if (!isFieldChange(change)) {
        const stored = this.#documents.asStored(doc, change);
        if (stored) changes.push(stored);
        continue;
      }
      if (change.within) {
        changes.push(...this.#itemEdits.asStored(change));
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

  /** The action's steps, ending with this one as it really went. */
  #stepsAfter(homeChanges: Change[]): Step[] {
    const { action, step } = this.#plan;
    const others = step.touches.filter(({ uuid }) => uuid !== action.home.uuid);
    const actual = [
      ...others.flatMap(({ uuid }) => this.#shareOf(uuid, this.#receiptOn(uuid)?.changes ?? [])),
      ...this.#shareOf(action.home.uuid, homeChanges),
    ];
    const changes = [...this.#documents.clockChanges(), ...actual].sort((a, b) => rank(a) - rank(b));
    const before = this.#tools.archive.action(action.home.uuid, action.id)?.steps ?? [];
    return [...before, { ...step, notes: this.#notesAfter(others, changes), changes }];
  }

  /** A moved Item is in two receipts, and counts as the giver's. A new actor's receipt may lack her defaults. */
  #shareOf(uuid: string, changes: Change[]): Change[] {
    const doc = this.#tools.store.read(uuid);
    return changes
      .filter((change) => touchedBy(change)[0] === uuid)
      .map((change) => (change.op === "createActor" && doc && this.#documents.asStored(doc, change)) || change);
  }

  /** The step's notes, with whoever and whatever was passed over named in place of what was meant for them. */
  #notesAfter(others: Ref[], actual: Change[]): Note[] {
    const { step } = this.#plan;
    const deleted = new Set(step.changes.flatMap((change) => (change.op === "deleteActor" ? [change.uuid] : [])));
    const skipped = others.filter(({ uuid }) => !this.#receiptOn(uuid) && !deleted.has(uuid));
    const isSkipped = (actor?: string): boolean => skipped.some(({ uuid }) => uuid === actor);
    const handled = new Set(actual.filter(isItemChange).map(({ item }) => item._id));
    const missedItems = step.changes
      .filter(isItemChange)
      .filter((change) => !handled.has(change.item._id))
      .filter((change) => !touchedBy(change).some((uuid) => isSkipped(uuid) || deleted.has(uuid)));
    return [
      ...step.notes.filter(({ about }) => !isSkipped(about)),
      ...skipped.map(({ uuid, name }) => ({
        text: say(this.#tools.store.read(uuid) ? "PRIMROSE.Note.NotWritten" : "PRIMROSE.Note.Gone", { name }),
      })),
      ...missedItems.map(({ item }) => ({ text: say("PRIMROSE.Note.ItemSkipped", { item: item.name }) })),
    ];
  }

  #receipt(uuid: string, changes: Change[], step: Step = this.#plan.step): Receipt {
    const { action } = this.#plan;
    const earlier = this.#tools.archive.action(action.home.uuid, action.id)?.steps ?? [];
    const undone = earlier.filter(({ id }) => step.undoes.includes(id)).flatMap(({ notes }) => notes);
    const notes = [...undone, ...step.notes].filter(({ about }) => (about ?? uuid) === uuid);
    const discreet = [...earlier, step].some(({ asks }) => asks.some(({ consent }) => consent)) || undefined;
    const { id, by, at, label, undoes } = step;
    return { id, action, by, at, discreet, label, undoes, notes, changes };
  }

  #receiptOn(uuid: string): Receipt | undefined {
    return this.#tools.archive.receipt(uuid, this.#plan.step.id);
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
