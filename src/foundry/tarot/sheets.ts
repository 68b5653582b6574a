import { ADVENTURER, personOf } from "../../rules/tarot/adventurer.ts";
import { GEAR, SPELL, TALENT } from "../../rules/tarot/items.ts";
import type { Feature } from "../common/feature.ts";
import { docOf } from "../common/ledger/store.ts";
import { actionsOf, FeatureSheet } from "../common/windows/feature-sheet.ts";
import { hasAugmentsTab } from "./augments/settings.ts";
import { FEATURES } from "./features.ts";

class GiltSheet extends FeatureSheet {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    actions: actionsOf(FEATURES),
  };

  protected override primroseFeatures(): Feature[] {
    return FEATURES;
  }

  protected override primroseItemTypes(): string[] {
    return [GEAR, TALENT, SPELL];
  }

  protected override primroseTabs(): string[] {
    return ["play", "gear", "arts", ...(hasAugmentsTab(docOf(this.document)) ? ["augments"] : []), "notes", "history"];
  }

  protected override primroseIsBlank(): boolean {
    return (
      this.document.type === ADVENTURER &&
      !Object.values(personOf(docOf(this.document))?.attributes ?? {}).some(Boolean)
    );
  }
}

export class AdventurerSheet extends GiltSheet {
  static override DEFAULT_OPTIONS = { position: { width: 720, height: 700 } };
  static override PARTS = { body: { template: "systems/primrose/templates/tarot/adventurer-sheet.hbs" } };
}

export class DenizenSheet extends GiltSheet {
  static override DEFAULT_OPTIONS = { position: { width: 720, height: 700 } };
  static override PARTS = { body: { template: "systems/primrose/templates/tarot/denizen-sheet.hbs" } };
}
