import { say } from "../../rules/common/text.ts";
import { DELVER } from "../../rules/old-school/delver.ts";
import { LOAD_MODES } from "../../rules/old-school/house-rules.ts";
import { isBlank } from "../../rules/old-school/outfit/design.ts";
import type { Question, Starter } from "../common/first-run/starter.ts";

const load: Question = {
  id: "loadMode",
  label: "PRIMROSE.SetUp.Ask.loadMode",
  hint: "PRIMROSE.HouseRule.loadMode.Hint",
  options: Object.fromEntries(LOAD_MODES.map((mode) => [mode, `PRIMROSE.HouseRule.loadMode.${mode}`])),
  chosen: () => game.settings.get("primrose", "loadMode"),
  choose: (option) => game.settings.set("primrose", "loadMode", option),
};

const switches = (["kindAbilityDice", "silverStandard", "ascendingArmour"] as const).map((id): Question => ({
  id,
  label: `PRIMROSE.SetUp.Ask.${id}`,
  hint: `PRIMROSE.HouseRule.${id}.Hint`,
  isOn: () => game.settings.get("primrose", id),
  switchTo: (on) => game.settings.set("primrose", id, on),
}));

export const starter: Starter = {
  id: "old-school",
  isAdult: false,
  emblem: "systems/primrose/icons/hooded-figure.svg",
  questions: [load, ...switches],
  type: DELVER,
  isBlank,
  build: async (actor) => (await import("./outfit/builder.ts")).openDelverBuilder(actor),
  sample: [
    { type: "heading", title: say("PRIMROSE.Game.old-school.Sample"), img: "systems/primrose/icons/hooded-figure.svg" },
    { type: "dice", sides: 20, faces: [15], modifiers: [], total: 15 },
    {
      type: "outcome",
      tone: "good",
      label: say("PRIMROSE.Trial.Passed"),
      text: say("PRIMROSE.Trial.Needed.over", { needed: 12 }),
    },
  ],
  rulebook: "primrose.old-school-rulebook",
};
