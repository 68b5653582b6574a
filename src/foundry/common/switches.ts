import type { Game } from "../../rules/common/games.ts";
import { registerFor } from "./games.ts";
import { ruleSettings } from "./ledger/campaign.ts";
import { ofEverything } from "./ledger/news.ts";

type Switch = {
  [Key in keyof SettingConfig]: [Key, SettingConfig[Key]] extends [`primrose.${infer Name}`, boolean] ? Name : never;
}[keyof SettingConfig];

/** A game's world setting that is on or off. Rules read it by its key, and windows redraw when it changes. */
export function registerSwitch(which: Game, key: Switch, about: { name: string; hint: string; isOn?: boolean }): void {
  const { name, hint, isOn = false } = about;
  registerFor(which, (config) => {
    game.settings.register("primrose", key, {
      name,
      hint,
      scope: "world",
      config,
      type: Boolean,
      default: isOn,
      onChange: ofEverything,
    });
  });
  ruleSettings.set(key, () => game.settings.get("primrose", key));
}
