import { say } from "../../rules/common/text.ts";
import { ADVENTURER } from "../../rules/tarot/adventurer.ts";
import { faceOf, suitName } from "../../rules/tarot/cards.ts";
import { isBlank } from "../../rules/tarot/divination/spread.ts";
import type { Question, Starter } from "../common/first-run/starter.ts";

const HINTS = {
  realDeck: "PRIMROSE.Tarot.RealDeck.Hint",
  quickBonds: "PRIMROSE.QuickBonds.Hint",
  modernWeapons: "PRIMROSE.Arms.SettingHint.modern",
  augments: "PRIMROSE.Augment.Setting.Hint",
};

const switches = (["realDeck", "quickBonds", "modernWeapons", "augments"] as const).map((id): Question => ({
  id,
  label: `PRIMROSE.SetUp.Ask.${id}`,
  hint: HINTS[id],
  isOn: () => game.settings.get("primrose", id),
  switchTo: (on) => game.settings.set("primrose", id, on),
}));

export const starter: Starter = {
  id: "tarot",
  isAdult: false,
  emblem: "systems/primrose/icons/ouroboros.svg",
  questions: switches,
  type: ADVENTURER,
  isBlank,
  build: async (actor) => (await import("./divination/builder.ts")).openDivination(actor),
  sample: [
    { type: "heading", title: say("PRIMROSE.Fate.Title", { suit: suitName("swords") }) },
    {
      type: "cards",
      faces: [faceOf({ id: "cups-12", reversed: false })],
      modifiers: [{ value: 3, source: suitName("swords") }],
      total: 15,
    },
    {
      type: "outcome",
      tone: "good",
      label: say("PRIMROSE.Fate.Verdict.success"),
      text: say("PRIMROSE.Game.tarot.Outcome"),
    },
  ],
  rulebook: "primrose.tarot-rulebook",
};
