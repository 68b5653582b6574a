import { itemAt } from "../common/belongings.ts";
import { forOwners, PrimroseActorSheet, type Deed } from "../common/windows/actor-sheet.ts";
import { whileBusy } from "../common/windows/controls.ts";
import { openSheet } from "../common/windows/open-sheet.ts";
import { prose } from "../common/windows/sheet-saving.ts";
import { inBackground } from "../common/words.ts";
import type { Feature } from "./feature.ts";
import { FEATURES } from "./features.ts";
import { rulesInForce } from "./settings.ts";

function gathered(kind: "deeds" | "openDeeds"): [string, Deed][] {
  return FEATURES.flatMap((feature) => Object.entries(feature[kind] ?? {}));
}

function forAnyone(deed: Deed) {
  return function (this: LogSheet, event: PointerEvent, control: HTMLElement): void {
    whileBusy(event, control, () => deed(this.document, control));
  };
}

function firstToTake(take: (feature: Feature) => Promise<unknown> | undefined): Promise<unknown> | undefined {
  return FEATURES.reduce<Promise<unknown> | undefined>((taken, feature) => taken ?? take(feature), undefined);
}

/** The base of this game's sheets. It only hands each feature its clicks and drops, and gathers what they draw. */
export class LogSheet extends PrimroseActorSheet {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    actions: {
      ...forOwners(Object.fromEntries(gathered("deeds"))),
      ...Object.fromEntries(gathered("openDeeds").map(([name, deed]) => [name, forAnyone(deed)])),
      openItem: forAnyone((actor, control) => openSheet(itemAt(actor, control))),
      toggleEditing: LogSheet.#toggleEditing,
    },
  };

  /** While editing, what is otherwise a button to roll is a field. */
  #isEditing = false;

  static #toggleEditing(this: LogSheet): void {
    this.#isEditing = !this.#isEditing;
    inBackground(this.render());
  }

  protected override async primroseContext(): Promise<object> {
    const actor = this.document;
    const text = (field: string): string => String(foundry.utils.getProperty(actor.system, field));
    const shared = {
      system: actor.system,
      houseRules: rulesInForce(),
      isEditing: this.#isEditing && this.isEditable,
      notes: await prose(actor, "notes", text("notes"), this.isEditable),
      gmNotes: game.user.isGM && (await prose(actor, "gmNotes", text("gmNotes"), this.isEditable)),
    };
    return FEATURES.reduce<object>(
      (all, feature) => ({ ...all, ...feature.context?.(actor, this.primroseTab) }),
      shared,
    );
  }

  protected override async _onDropItem(
    event: DragEvent,
    dropped: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const drop = { actor: this.document, dropped, event, isEditable: this.isEditable };
    const taken = firstToTake((feature) => feature.dropItem?.(drop));
    return taken ? taken.then(() => null) : super._onDropItem(event, dropped);
  }

  protected override async _onDropActor(event: DragEvent, dropped: Actor.Implementation): Promise<null> {
    const drop = { actor: this.document, dropped, event, isEditable: this.isEditable };
    await firstToTake((feature) => feature.dropActor?.(drop));
    return null;
  }
}
