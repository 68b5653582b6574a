import { say } from "../../../rules/common/text.ts";
import { ADVENTURER, pathOf, personOf } from "../../../rules/tarot/adventurer.ts";
import { suitName, SUITS } from "../../../rules/tarot/cards.ts";
import { barToQuiet } from "../../../rules/tarot/crawl/state.ts";
import { test } from "../../../rules/tarot/fate-tests.ts";
import { REAL_DECK } from "../../../rules/tarot/fate.ts";
import { favorLines, favorsOn, netFavor } from "../../../rules/tarot/favor.ts";
import { selectedRollMode } from "../../common/compat.ts";
import type { Feature } from "../../common/feature.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf, store } from "../../common/ledger/store.ts";
import { registerSwitch } from "../../common/switches.ts";
import { dataOf } from "../../common/windows/controls.ts";
import { inWords } from "../../common/words.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "primrose.realDeck": boolean;
  }
}

export function hasRealDeck(): boolean {
  return game.settings.get("primrose", REAL_DECK);
}

/** The decks, and the Test of Fate. */
export const fate: Feature = {
  register() {
    registerSwitch("tarot", REAL_DECK, { name: "PRIMROSE.Tarot.RealDeck.Name", hint: "PRIMROSE.Tarot.RealDeck.Hint" });
  },
  partials: { "primrose-attributes": "systems/primrose/templates/tarot/fate/attributes.hbs" },
  tools: [
    {
      label: "PRIMROSE.Tarot.Decks",
      glyph: "cards",
      open: async () => (await import("./decks-window.ts")).openDecks(),
    },
  ],
  deeds: {
    async testFate(actor, control) {
      const suit = SUITS.find((each) => each === dataOf(control, "suit")) ?? "swords";
      if ("options" in control.dataset || hasRealDeck() || barToQuiet(store))
        return (await import("./test-options.ts")).askTest(actor, suit);
      return ledger().start(test, actor.uuid, { suit }, { mode: selectedRollMode() });
    },
  },
  context(actor) {
    const doc = docOf(actor);
    const person = personOf(doc);
    const attributes = SUITS.map((suit) => {
      const favors = favorsOn(doc, game.time.worldTime, suit);
      const hints = [say(`PRIMROSE.Tarot.SuitHint.${suit}`), ...favorLines(favors).map(({ source }) => source)];
      return {
        suit,
        name: suitName(suit),
        value: person?.attributes[suit],
        isPath: doc.type === ADVENTURER && !!person && pathOf(person) === suit && person.attributes[suit] > 0,
        favor: ["PRIMROSE.Fate.HasDisfavor", "", "PRIMROSE.Fate.HasFavor"][netFavor(favors) + 1],
        hint: hints.map(inWords).join(" "),
      };
    });
    return { attributes };
  },
};
