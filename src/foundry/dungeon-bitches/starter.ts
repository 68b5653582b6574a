import { say } from "../../rules/common/text.ts";
import { isBlank } from "../../rules/dungeon-bitches/build.ts";
import { BITCH, statName } from "../../rules/dungeon-bitches/character.ts";
import { INTIMACY_MODES, INTIMACY_SETTING } from "../../rules/dungeon-bitches/intimacy/mode.ts";
import type { Starter } from "../common/first-run/starter.ts";
import { openBuilder } from "./growth/openers.ts";
import { chooseMode, intimacyMode } from "./intimacy/setting.ts";

export const starter: Starter = {
  id: "dungeon-bitches",
  isAdult: true,
  emblem: "systems/primrose/icons/woman-elf-face.svg",
  questions: [
    {
      id: INTIMACY_SETTING,
      label: "PRIMROSE.SetUp.Ask.intimacy",
      hint: "PRIMROSE.Intimacy.Setting.Hint",
      options: Object.fromEntries(INTIMACY_MODES.map((mode) => [mode, `PRIMROSE.Intimacy.Mode.${mode}`])),
      chosen: intimacyMode,
      choose: (option) => chooseMode(INTIMACY_MODES.find((mode) => mode === option) ?? "off"),
    },
  ],
  type: BITCH,
  isBlank,
  build: openBuilder,
  sample: [
    {
      type: "heading",
      title: say("PRIMROSE.Game.dungeon-bitches.Sample"),
      img: "systems/primrose/icons/bloody-sword.svg",
    },
    { type: "dice", faces: [4, 3], modifiers: [{ value: 1, source: statName("hard") }], total: 8 },
    {
      type: "outcome",
      tone: "mixed",
      label: say("PRIMROSE.Tier.success"),
      text: say("PRIMROSE.Game.dungeon-bitches.Outcome"),
    },
  ],
  rulebook: "primrose.dungeon-bitches-rulebook",
};
