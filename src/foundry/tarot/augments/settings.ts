import { QUICK_BONDS } from "../../../rules/tarot/adventurers/quick-bonds.ts";
import { adventurerOf } from "../../../rules/tarot/adventurer.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { augmentsOf, AUGMENTS_SETTING } from "../../../rules/tarot/augments/augment.ts";
import { registerFor } from "../../common/games.ts";
import { ruleSettings } from "../../common/ledger/campaign.ts";
import { ofEverything } from "../../common/ledger/news.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "primrose.augments": boolean;
    "primrose.quickBonds": boolean;
  }
}

type Switch = typeof AUGMENTS_SETTING | typeof QUICK_BONDS;

export function isOn(setting: Switch): boolean {
  return game.settings.get("primrose", setting);
}

function registerSwitch(setting: Switch, name: string, hint: string): void {
  registerFor("tarot", (config) => {
    game.settings.register("primrose", setting, {
      name,
      hint,
      scope: "world",
      config,
      type: Boolean,
      default: false,
      onChange: ofEverything,
    });
  });
  ruleSettings.set(setting, () => isOn(setting));
}

export function registerSettings(): void {
  registerSwitch(AUGMENTS_SETTING, "PRIMROSE.Augment.Setting.Name", "PRIMROSE.Augment.Setting.Hint");
  registerSwitch(QUICK_BONDS, "PRIMROSE.QuickBonds.Name", "PRIMROSE.QuickBonds.Hint");
}

/** What is installed keeps working with the setting off, so it stays in view. */
export function hasAugmentsTab(doc: Doc): boolean {
  return !!adventurerOf(doc) && (isOn(AUGMENTS_SETTING) || augmentsOf(doc).length > 0);
}
