import {
  INTIMACY_MODES,
  INTIMACY_SETTING,
  modeIn,
  type IntimacyMode,
} from "../../../rules/dungeon-bitches/intimacy/mode.ts";
import { registerFor } from "../../common/games.ts";
import { campaign, ruleSettings } from "../../common/ledger/campaign.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "primrose.intimacy": string;
    "primrose.intimacyAnswered": boolean;
  }
}

export function intimacyMode(): IntimacyMode {
  return modeIn(campaign);
}

export function registerSetting(onChange: () => void): void {
  registerFor("dungeon-bitches", (config) => {
    game.settings.register("primrose", INTIMACY_SETTING, {
      name: "PRIMROSE.Intimacy.Setting.Name",
      hint: "PRIMROSE.Intimacy.Setting.Hint",
      scope: "world",
      config,
      type: String,
      choices: Object.fromEntries(INTIMACY_MODES.map((mode) => [mode, `PRIMROSE.Intimacy.Mode.${mode}`])),
      default: "off",
      onChange,
    });
  });
  // "Off" is both the default and an answer, so whether she has answered is kept apart.
  game.settings.register("primrose", "intimacyAnswered", {
    scope: "world",
    config: false,
    type: Boolean,
    default: false,
    onChange,
  });
  ruleSettings.set(INTIMACY_SETTING, () => game.settings.get("primrose", INTIMACY_SETTING));
}

export function isAnswered(): boolean {
  return intimacyMode() !== "off" || game.settings.get("primrose", "intimacyAnswered");
}

export function mayAnswer(): boolean {
  return game.user.isActiveGM && game.user.can("SETTINGS_MODIFY");
}

export async function markAnswered(): Promise<void> {
  if (!game.settings.get("primrose", "intimacyAnswered")) await game.settings.set("primrose", "intimacyAnswered", true);
}

export async function chooseMode(mode: IntimacyMode): Promise<void> {
  await game.settings.set("primrose", INTIMACY_SETTING, mode);
  await markAnswered();
}
