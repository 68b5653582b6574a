import { actionsOf, FeatureSheet } from "../common/windows/feature-sheet.ts";
import type { Feature } from "../common/feature.ts";
import { FEATURES } from "./features.ts";
import { rulesInForce } from "./settings.ts";

/** The base of this game's sheets. */
export class LogSheet extends FeatureSheet {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    actions: actionsOf(FEATURES),
  };

  protected override primroseFeatures(): Feature[] {
    return FEATURES;
  }

  protected override async primroseContext(): Promise<object> {
    return { houseRules: rulesInForce(), ...(await super.primroseContext()) };
  }
}
