import { QUICK_BONDS } from "../../../rules/tarot/adventurers/quick-bonds.ts";
import { adventurerOf } from "../../../rules/tarot/adventurer.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { augmentsOf, AUGMENTS_SETTING } from "../../../rules/tarot/augments/augment.ts";
import { registerSwitch } from "../../common/switches.ts";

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

export function registerSettings(): void {
  registerSwitch("tarot", AUGMENTS_SETTING, {
    name: "PRIMROSE.Augment.Setting.Name",
    hint: "PRIMROSE.Augment.Setting.Hint",
  });
  registerSwitch("tarot", QUICK_BONDS, { name: "PRIMROSE.QuickBonds.Name", hint: "PRIMROSE.QuickBonds.Hint" });
}

/** What is installed keeps working with the setting off, so it stays in view. */
export function hasAugmentsTab(doc: Doc): boolean {
  return !!adventurerOf(doc) && (isOn(AUGMENTS_SETTING) || augmentsOf(doc).length > 0);
}
