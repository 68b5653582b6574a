import { CARRIED_TYPES } from "../../../rules/old-school/items.ts";
import type { Feature } from "../../common/feature.ts";
import { actionsOf } from "../../common/windows/feature-sheet.ts";
import { LogSheet } from "../../old-school/log-sheet.ts";
import { SEA_FEATURES } from "../features.ts";

export class ShipSheet extends LogSheet {
  static override DEFAULT_OPTIONS = { position: { width: 780, height: 720 }, actions: actionsOf(SEA_FEATURES) };
  static override PARTS = { body: { template: "systems/primrose/templates/seas/ship/sheet.hbs" } };

  protected override primroseFeatures(): Feature[] {
    return [...SEA_FEATURES, ...super.primroseFeatures()];
  }

  protected override primroseTabs(): string[] {
    return ["voyage", "notes", "history"];
  }

  protected override primroseItemTypes(): string[] {
    return [...CARRIED_TYPES];
  }
}
