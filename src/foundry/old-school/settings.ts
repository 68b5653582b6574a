import {
  houseRules,
  LIGHT_TREASURE,
  LOAD_MODES,
  SWITCHES,
  type HouseRules,
  type Switch,
} from "../../rules/old-school/house-rules.ts";
import { campaign, ruleSettings } from "../common/ledger/campaign.ts";
import { ofEverything } from "../common/ledger/news.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig extends Record<`primrose.${Switch}`, boolean> {
    "primrose.loadMode": string;
    "primrose.lightTreasure": number;
  }
}

export function rulesInForce(): HouseRules {
  return houseRules(campaign);
}

function isSwitch(name: string): name is Switch {
  return name in SWITCHES;
}

export function registerHouseRules(config: boolean): void {
  const described = (name: string) =>
    ({
      name: `PRIMROSE.HouseRule.${name}.Name`,
      hint: `PRIMROSE.HouseRule.${name}.Hint`,
      scope: "world",
      config,
      onChange: ofEverything,
    }) as const;
  game.settings.register("primrose", "loadMode", {
    ...described("loadMode"),
    type: String,
    choices: Object.fromEntries(LOAD_MODES.map((mode) => [mode, `PRIMROSE.HouseRule.loadMode.${mode}`])),
    default: "slots",
  });
  ruleSettings.set("loadMode", () => game.settings.get("primrose", "loadMode"));
  game.settings.register("primrose", "lightTreasure", {
    ...described("lightTreasure"),
    type: Number,
    default: LIGHT_TREASURE,
  });
  ruleSettings.set("lightTreasure", () => game.settings.get("primrose", "lightTreasure"));
  for (const name of Object.keys(SWITCHES).filter(isSwitch)) {
    game.settings.register("primrose", name, { ...described(name), type: Boolean, default: SWITCHES[name] });
    ruleSettings.set(name, () => game.settings.get("primrose", name));
  }
}
