import type { Plain } from "../../data/objects.ts";
import { sortAt } from "../../shared/sort.ts";
import { Hooks } from "../core/hooks.ts";
import { Actor } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import { Item } from "../documents/item.ts";
import type { TokenDocument } from "../documents/token.ts";
import { fromUuid } from "../documents/uuid.ts";
import { items } from "../documents/world-collections.ts";
import type { RenderOptions } from "./application.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { getDragEventData, setDragEventData } from "./drag-data.ts";

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Item {
    return this.options.document as Item;
  }

  get actor(): Actor | null {
    return this.item.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Plain = { position: { width: 600 } };

  get actor(): Actor {
    return this.options.document as Actor;
  }

  get token(): TokenDocument | null {
    return this.actor.token;
  }

  /** Handlers are assigned and not added, so that they do not pile up on the frame. */
  protected override async _onRender(context: Plain, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const [canDrag, canDrop] = [this._canDragStart(".draggable"), this._canDragDrop("")];
    for (const source of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      source.draggable = canDrag;
      source.ondragstart = canDrag ? (event) => this._onDragStart(event) : null;
    }
    this.element.ondragover = canDrop ? (event) => event.preventDefault() : null;
    this.element.ondrop = (event) => {
      event.preventDefault();
      if (canDrop) void this._onDrop(event);
    };
  }

  protected _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }

  protected _canDragDrop(_selector: string): boolean {
    return this.isEditable;
  }

  protected _onDragStart(event: DragEvent): void {
    const item = this.actor.items.get((event.currentTarget as HTMLElement).dataset.itemId);
    if (item) setDragEventData(event, item.toDragData());
  }

  protected async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const dropped = await fromUuid(data.uuid as string | undefined);
    if (dropped) await this._onDropDocument(event, dropped);
  }

  protected _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    if (dropped instanceof Item) return this._onDropItem(event, dropped);
    return dropped instanceof Actor ? this._onDropActor(event, dropped) : Promise.resolve(null);
  }

  protected _onDropActor(_event: DragEvent, _actor: Actor): Promise<unknown> {
    return Promise.resolve(null);
  }

  /** Sorts one of her own items and copies any other, whatever its type. */
  protected async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent === this.actor) return this._onSortItem(event, item).then(() => item);
    const data = item.pack ? items.fromCompendium(item) : item.toObject();
    return (await this.actor.createEmbeddedDocuments("Item", [data]))[0] ?? null;
  }

  protected async _onSortItem(event: DragEvent, item: Item): Promise<void> {
    const row = (event.target as Element).closest<HTMLElement>("[data-item-id]");
    const order = this.actor.items.contents.sort((a, b) => a.sort - b.sort);
    const index = order.findIndex(({ id }) => id === row?.dataset.itemId);
    if (index < 0 || order[index] === item) return;
    const updates = order
      .filter((other) => other !== item)
      .toSpliced(index, 0, item)
      .map(({ id }, rank) => ({ _id: id, sort: sortAt(rank) }));
    await this.actor.updateEmbeddedDocuments("Item", updates);
  }
}
