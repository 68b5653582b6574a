import { applyFieldChange, COUNT, isFieldChange, type Change, type FieldChange } from "../rules/common/changes.ts";
import { isJsonObject, valueAt, type Json } from "../rules/common/json.ts";
import type { ItemData } from "../rules/common/world.ts";
import { parseSlot } from "./archive.ts";
import type { Write } from "./documents.ts";
import type { ItemUpdate, Store } from "./host.ts";
import type { Step } from "./records.ts";

/** One step's changes to the fields of Items. Each Item carries a receipt of its own, for the last step that wrote it. */
export class ItemEdits {
  readonly #store: Store;
  readonly #step: Step;
  readonly #write: Write;

  constructor(store: Store, step: Step, write: Write) {
    this.#store = store;
    this.#step = step;
    this.#write = write;
  }

  /** One write for all the Items of one actor. */
  async write(uuid: string): Promise<void> {
    if (!this.#due(uuid).length) return;
    await this.#write(
      () => this.#store.updateItems(uuid, this.#due(uuid)),
      () => !this.#due(uuid).length,
    );
  }

  /** What an edit really came to, after caps. The first edit of an Item speaks for them all. */
  asStored(edit: FieldChange): Change[] {
    const item = this.#store.read(edit.uuid)?.items.find(({ _id }) => _id === edit.within?.id);
    return item && this.#editsOf(edit.uuid, item)[0] === edit ? (this.#receiptOn(item) ?? []) : [];
  }

  #editsOf(uuid: string, { _id }: ItemData): FieldChange[] {
    return this.#step.changes.filter(isFieldChange).filter((edit) => edit.uuid === uuid && edit.within?.id === _id);
  }

  #receiptOn(item: ItemData): Change[] | undefined {
    const receipt = parseSlot(valueAt(item, "flags.primrose.receipt"));
    const isOurs = isJsonObject(receipt) && receipt.step === this.#step.id && Array.isArray(receipt.changes);
    return isOurs ? (receipt.changes as Change[]) : undefined;
  }

  #due(uuid: string): ItemUpdate[] {
    if (!this.#step.changes.some((change) => isFieldChange(change) && change.uuid === uuid && change.within)) return [];
    const items = this.#store.read(uuid)?.items ?? [];
    return items
      .filter((item) => this.#editsOf(uuid, item).length && !this.#receiptOn(item))
      .map((item) => this.#updateOf(uuid, item));
  }

  #updateOf(uuid: string, item: ItemData): ItemUpdate {
    let current = item.system;
    const system: Record<string, Json> = {};
    const changes: Change[] = [];
    for (const edit of this.#editsOf(uuid, item)) {
      const applied = applyFieldChange(current, edit, COUNT);
      if (!applied) continue;
      current = applied.system;
      system[edit.path] = valueAt(current, edit.path) ?? null;
      changes.push(applied.change);
    }
    return { id: item._id, system, receipt: JSON.stringify({ step: this.#step.id, changes }) };
  }
}
