import { BELONGING } from "../../rules/common/hand-over.ts";
import { belongingsOf, handItemOver, itemAt, itemDeeds } from "../common/belongings.ts";
import { forOwners, PrimroseActorSheet } from "../common/windows/actor-sheet.ts";
import { openSheet } from "../common/windows/open-sheet.ts";
import { prose } from "../common/windows/sheet-saving.ts";
import { inBackground } from "../common/words.ts";
import { BitchModel } from "./bitch-model.ts";
import { addBondOn, bondDeeds, bondRows, shiftBond } from "./bonds.ts";
import { NpcModel } from "./npc-model.ts";

/** What the sheets of characters and NPCs share: Bonds, belongings and notes. */
export class PersonSheet extends PrimroseActorSheet {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    actions: { ...forOwners({ ...itemDeeds, ...bondDeeds }), shiftBond, openItem: PersonSheet.#openItem },
  };

  static #openItem(this: PersonSheet, _event: PointerEvent, control: HTMLElement): void {
    inBackground(openSheet(itemAt(this.document, control)));
  }

  protected override primroseItemTypes(): string[] {
    return [BELONGING];
  }

  protected override async primroseContext(): Promise<object> {
    const actor = this.document;
    const { system } = actor;
    if (!(system instanceof BitchModel || system instanceof NpcModel)) return {};
    return {
      epithet: system.epithet,
      bonds: bondRows(actor),
      belongings: belongingsOf(actor),
      notes: await prose(actor, "notes", system.notes, this.isEditable),
      gmNotes: game.user.isGM && (await prose(actor, "gmNotes", system.gmNotes, this.isEditable)),
    };
  }

  /** A belonging dragged from another sheet changes hands. Foundry would copy it. */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const from = item.parent;
    const isHandedOver = item.type === BELONGING && from && !from.pack && from.uuid !== this.document.uuid;
    if (!isHandedOver) return super._onDropItem(event, item);
    await handItemOver(item, from, this.document.uuid);
    return null;
  }

  /** Dropping someone on her sheet gives her a Bond on them. */
  protected override async _onDropActor(
    _event: DragEvent,
    other: Actor.Implementation,
  ): Promise<Actor.Implementation | null> {
    if (!this.isEditable || other.pack || other.type === "table" || other.uuid === this.document.uuid) return null;
    await addBondOn(this.document, other.uuid);
    return other;
  }
}
