import { itemAt } from "../belongings.ts";
import type { Feature } from "../feature.ts";
import { inBackground } from "../words.ts";
import { forOwners, PrimroseActorSheet, type Deed } from "./actor-sheet.ts";
import { pressed, type Handler } from "./controls.ts";
import { droppedIn } from "./drops.ts";
import { openSheet } from "./open-sheet.ts";
import { prose } from "./sheet-saving.ts";

type Options = foundry.applications.sheets.ActorSheetV2.DefaultOptions;

function forAnyone(deed: Deed): Handler<PrimroseActorSheet> {
  return pressed((control, sheet) => deed(sheet.document, control));
}

/** The `actions` of a sheet that is made of these features. */
export function actionsOf(features: Feature[]): Options["actions"] {
  const all = (kind: "deeds" | "openDeeds"): [string, Deed][] =>
    features.flatMap((feature) => Object.entries(feature[kind] ?? {}));
  return {
    ...forOwners(Object.fromEntries(all("deeds"))),
    ...Object.fromEntries(all("openDeeds").map(([name, deed]) => [name, forAnyone(deed)])),
  };
}

/** A sheet that only hands each feature its clicks and drops, and gathers what they draw. */
export class FeatureSheet extends PrimroseActorSheet {
  static override DEFAULT_OPTIONS: Options = {
    actions: {
      openItem: forAnyone((actor, control) => openSheet(itemAt(actor, control))),
      toggleEditing: FeatureSheet.#toggleEditing,
    },
  };

  /** While editing, what is otherwise a button to roll is a field. */
  #isEditing = this.primroseIsBlank();

  static #toggleEditing(this: FeatureSheet): void {
    this.#isEditing = !this.#isEditing;
    inBackground(this.render());
  }

  /** A sheet that has nothing on it yet opens for editing. */
  protected primroseIsBlank(): boolean {
    return false;
  }

  protected primroseFeatures(): Feature[] {
    return [];
  }

  protected override async primroseContext(): Promise<object> {
    const actor = this.document;
    const text = (field: string): string => String(foundry.utils.getProperty(actor.system, field));
    const shared = {
      system: actor.system,
      isEditing: this.#isEditing && this.isEditable,
      notes: await prose(actor, "notes", text("notes"), this.isEditable),
      gmNotes: game.user.isGM && (await prose(actor, "gmNotes", text("gmNotes"), this.isEditable)),
    };
    const drawn = this.primroseFeatures().map((feature) => feature.context?.(actor, this.primroseTab));
    return drawn.reduce<object>((all, context) => ({ ...all, ...context }), shared);
  }

  protected override async _onFirstRender(...args: Parameters<PrimroseActorSheet["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    for (const feature of this.primroseFeatures()) feature.listen?.(this.document, this.element);
  }

  protected override async _onDropItem(
    event: DragEvent,
    dropped: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const drop = { actor: this.document, dropped, event, isEditable: this.isEditable };
    const taken = this.#firstToTake((feature) => feature.dropItem?.(drop));
    return taken ? taken.then(() => null) : super._onDropItem(event, dropped);
  }

  protected override async _onDropActor(event: DragEvent, dropped: Actor.Implementation): Promise<null> {
    const drop = { actor: this.document, dropped, event, isEditable: this.isEditable };
    await this.#firstToTake((feature) => feature.dropActor?.(drop));
    return null;
  }

  /** Foundry's sheet has a handler for a dropped Item or Actor, and none for a table. */
  protected override async _onDrop(event: DragEvent): Promise<void> {
    const data = droppedIn(event);
    const dropped = data?.type === "RollTable" ? await foundry.utils.fromUuid(data.uuid) : undefined;
    if (dropped instanceof RollTable) {
      const drop = { actor: this.document, dropped, event, isEditable: this.isEditable };
      await this.#firstToTake((feature) => feature.dropTable?.(drop));
    } else await super._onDrop(event);
  }

  #firstToTake(take: (feature: Feature) => Promise<unknown> | undefined): Promise<unknown> | undefined {
    return this.primroseFeatures().reduce<Promise<unknown> | undefined>(
      (taken, next) => taken ?? take(next),
      undefined,
    );
  }
}
