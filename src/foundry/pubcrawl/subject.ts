import { PUB_ART } from "../../rules/pubcrawl/map.ts";
import { PUB } from "../../rules/pubcrawl/pub.ts";
import { SOBRIETY_TESTS } from "../../rules/pubcrawl/turn.ts";
import { gathered, type Feature } from "../common/feature.ts";
import { registerFor } from "../common/games.ts";
import { ruleSettings } from "../common/ledger/campaign.ts";
import type { Subject } from "../common/subject.ts";
import { registerItemSheet } from "../common/windows/register-sheet.ts";
import { PubSheet } from "./pub-sheet.ts";
import { STATUSES } from "./statuses.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "primrose.sobrietyTests": string;
  }
}

const nightOut: Feature = {
  register() {
    registerItemSheet(PUB, PubSheet);
    registerFor("tarot", (config) => {
      game.settings.register("primrose", SOBRIETY_TESTS, {
        name: "PRIMROSE.Sobriety.Setting.Name",
        hint: "PRIMROSE.Sobriety.Setting.Hint",
        scope: "world",
        config,
        type: String,
        choices: { gutter: "PRIMROSE.Sobriety.Setting.gutter", everyTurn: "PRIMROSE.Sobriety.Setting.everyTurn" },
        default: "gutter",
      });
    });
    ruleSettings.set(SOBRIETY_TESTS, () => game.settings.get("primrose", SOBRIETY_TESTS));
  },
  partials: {
    "primrose-night-map": "systems/primrose/templates/pubcrawl/map.hbs",
    "primrose-crewmate": "systems/primrose/templates/pubcrawl/crewmate.hbs",
    "primrose-pub": "systems/primrose/templates/pubcrawl/pub.hbs",
  },
  statuses: STATUSES,
  tools: [
    {
      label: "PRIMROSE.Pubcrawl.Title",
      glyph: "tankard",
      open: async () => (await import("./crawl-window.ts")).openCrawl(),
    },
  ],
};

export const pubcrawl: Subject = {
  ...gathered([nightOut]),
  id: "pubcrawl",
  game: "tarot",
  artwork: { [PUB]: PUB_ART },
  api: {},
  outlook: async () => (await import("../../rules/pubcrawl/outlook.ts")).outlook,
  selfChecks: async () => (await import("./self-checks.ts")).checks,
};
