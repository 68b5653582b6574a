import { MAX_LINE } from "../../../rules/common/input.ts";
import { sum } from "../../../rules/common/numbers.ts";
import { say } from "../../../rules/common/text.ts";
import { ADVENTURER, adventurerOf, isDown } from "../../../rules/tarot/adventurer.ts";
import { suitName, SUITS, type Suit } from "../../../rules/tarot/cards.ts";
import { barToQuiet } from "../../../rules/tarot/crawl/state.ts";
import { leftIn } from "../../../rules/tarot/decks.ts";
import { callTest, granted, test } from "../../../rules/tarot/fate-tests.ts";
import { modifiersFor, motifsOf } from "../../../rules/tarot/fate.ts";
import { firstCardOdds } from "../../../rules/tarot/odds.ts";
import { acquaintances } from "../../common/acquaintances.ts";
import { selectedRollMode } from "../../common/compat.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf, store } from "../../common/ledger/store.ts";
import { startOnTable } from "../../common/table/table.ts";
import { accepted, prompt, type Entries } from "../../common/windows/prompt.ts";
import { inWords } from "../../common/words.ts";
import { hasRealDeck } from "./feature.ts";

const FAVORS = [-1, 0, 1] as const;
const TEMPLATE = "systems/primrose/templates/tarot/fate/test-options.hbs";

function circumstanceIn(entries: Entries | undefined): { favor: -1 | 0 | 1; reason: string; quiet: boolean } {
  return {
    favor: FAVORS.find((favor) => favor === entries?.number("favor")) ?? 0,
    reason: entries?.text("reason") ?? "",
    quiet: !!entries?.has("quiet"),
  };
}

function sharedContext(entries: Entries | undefined): object {
  const { favor } = circumstanceIn(entries);
  const labels = ["PRIMROSE.Fate.HasDisfavor", "PRIMROSE.Fate.Neither", "PRIMROSE.Fate.HasFavor"];
  return {
    limit: MAX_LINE,
    noise: barToQuiet(store),
    favors: FAVORS.map((id) => ({ id, label: labels[id + 1], isChosen: id === favor })),
  };
}

function ableAdventurers(): { uuid: string; name: string }[] {
  const able = acquaintances().filter(({ type, actor }) => type === ADVENTURER && !isDown(docOf(actor)));
  return able.map(({ uuid, name }) => ({ uuid, name }));
}

export function askTest(actor: Actor.Implementation, suit: Suit): Promise<unknown> {
  return prompt({
    title: inWords(say("PRIMROSE.Fate.Title", { suit: suitName(suit) })),
    template: TEMPLATE,
    context(entries) {
      const doc = docOf(actor);
      const helpers = ableAdventurers().filter(({ uuid }) => uuid !== actor.uuid);
      const helper = helpers.find(({ uuid }) => uuid === entries?.text("helper"));
      const chosen = [entries?.text("motif"), helper?.name, entries?.has("resolve") && say("PRIMROSE.Field.resolve")];
      const favors = [
        ...chosen.flatMap((source) => (source ? [{ value: 1, source }] : [])),
        ...granted(circumstanceIn(entries)),
      ];
      const modifiers = modifiersFor(doc, store.time, { suit, favors });
      const { great, success } = firstCardOdds(leftIn(store, "minor"), suit, sum(modifiers.map(({ value }) => value)));
      const [best, good] = [great, great + success].map((chance) => Math.round(100 * chance));
      return {
        ...sharedContext(entries),
        motifs: motifsOf(doc),
        helpers,
        resolve: adventurerOf(doc)?.resolve.value,
        modifiers,
        hasRealDeck: hasRealDeck(),
        odds:
          (entries?.has("quiet") && barToQuiet(store)) ||
          say("PRIMROSE.Fate.Odds", { success: good ?? 0, great: best ?? 0 }),
      };
    },
    submit(entries) {
      const chosen = {
        motif: entries.text("motif"),
        helper: entries.text("helper") || undefined,
        resolve: entries.has("resolve"),
      };
      const input = { suit, card: entries.text("card"), ...chosen, ...circumstanceIn(entries) };
      return accepted(ledger().start(test, actor.uuid, input, { mode: selectedRollMode() }));
    },
  });
}

/** Always public, since the players must answer it. */
export function askCall(): Promise<unknown> {
  return prompt({
    title: "PRIMROSE.Fate.Call",
    template: TEMPLATE,
    context: (entries) => ({
      ...sharedContext(entries),
      isCall: true,
      people: ableAdventurers().map((who) => ({ ...who, isChosen: entries?.all("to").includes(who.uuid) ?? true })),
      suits: SUITS.map((id) => ({ id, label: suitName(id), isChosen: id === (entries?.text("suit") ?? "swords") })),
    }),
    async submit(entries) {
      const input = {
        to: entries.all("to"),
        suit: entries.oneOf("suit", SUITS) ?? "swords",
        asGroup: entries.has("asGroup"),
      };
      return accepted(startOnTable(callTest, { ...input, ...circumstanceIn(entries) }));
    },
  });
}
