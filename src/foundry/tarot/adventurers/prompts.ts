import { MAX_LINE } from "../../../rules/common/input.ts";
import { say } from "../../../rules/common/text.ts";
import { DENIZEN, personOf } from "../../../rules/tarot/adventurer.ts";
import { bestow, GIFTS, SEVERITIES } from "../../../rules/tarot/adventurers/bestow.ts";
import { bidLore, loreSubjectsOf } from "../../../rules/tarot/adventurers/lore.ts";
import { addSway, markEffect, MAX_SWAY_HOURS } from "../../../rules/tarot/adventurers/marks.ts";
import { takeQuest } from "../../../rules/tarot/adventurers/quests.ts";
import { suitName, SUITS } from "../../../rules/tarot/cards.ts";
import { effectName, EFFECTS, hasEffect, type Effect } from "../../../rules/tarot/effects.ts";
import { MOST_WOUNDS } from "../../../rules/tarot/wounds.ts";
import { acquaintances, targeted } from "../../common/acquaintances.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf } from "../../common/ledger/store.ts";
import { startOnTable } from "../../common/table/table.ts";
import { accepted, prompt, type Entries } from "../../common/windows/prompt.ts";
import { STATUS_ICONS } from "./statuses.ts";

function effectRow(id: Effect): object {
  return { id, name: effectName(id), img: STATUS_ICONS[id], hint: say(`PRIMROSE.Effect.Hint.${id}`) };
}

export function askEffect(actor: Actor.Implementation): Promise<unknown> {
  return prompt({
    title: "PRIMROSE.Effect.Add",
    template: "systems/primrose/templates/tarot/adventurers/add-effect.hbs",
    context: () => ({ effects: EFFECTS.filter((id) => !hasEffect(docOf(actor), id)).map(effectRow) }),
    submit(entries) {
      const effect = entries.oneOf("effect", EFFECTS);
      return effect && accepted(ledger().start(markEffect, actor.uuid, { effect, active: true }));
    },
  });
}

export function askSway({ uuid }: Actor.Implementation): Promise<unknown> {
  return prompt({
    title: "PRIMROSE.Sway.Add",
    template: "systems/primrose/templates/tarot/adventurers/add-sway.hbs",
    context: () => ({
      limit: MAX_LINE,
      mostHours: MAX_SWAY_HOURS,
      suits: SUITS.map((id) => ({ id, name: suitName(id) })),
    }),
    submit(entries) {
      const terms = {
        source: entries.text("source"),
        hours: entries.number("hours"),
        suits: SUITS.filter((suit) => entries.all("suits").includes(suit)),
      };
      return accepted(ledger().start(addSway, uuid, { ...terms, value: entries.number("value") < 0 ? -1 : 1 }));
    },
  });
}

export function askBid(actor: Actor.Implementation): Promise<unknown> {
  return prompt({
    title: "PRIMROSE.Lore.Bid",
    template: "systems/primrose/templates/tarot/adventurers/bid-lore.hbs",
    context: () => ({ limit: MAX_LINE, motifs: loreSubjectsOf(docOf(actor)) }),
    submit: (entries) =>
      accepted(
        ledger().start(bidLore, actor.uuid, { question: entries.text("question"), motif: entries.text("motif") }),
      ),
  });
}

export function askQuest({ uuid }: Actor.Implementation): Promise<unknown> {
  return prompt({
    title: "PRIMROSE.Quest.Take",
    template: "systems/primrose/templates/tarot/adventurers/take-quest.hbs",
    context: () => ({ limit: MAX_LINE }),
    submit: (entries) => accepted(ledger().start(takeQuest, uuid, { quest: entries.text("quest") })),
  });
}

function bestowContext(entries: Entries | undefined): object {
  const [gift, aimed] = [entries?.oneOf("gift", GIFTS) ?? "wounds", targeted().map(({ uuid }) => uuid)];
  const [severity, chosen] = [entries?.oneOf("severity", SEVERITIES) ?? "plain", entries?.all("to") ?? aimed];
  // A denizen in the directory is only the pattern for its tokens, if it has any.
  const isPattern = ({ id, type, prototypeToken }: Actor.Implementation): boolean =>
    type === DENIZEN &&
    !prototypeToken.actorLink &&
    !!game.scenes.current?.tokens.some(({ actorId }) => actorId === id);
  const people = acquaintances().filter(
    ({ uuid, actor }) => aimed.includes(uuid) || (personOf(docOf(actor)) && !isPattern(actor)),
  );
  return {
    limit: MAX_LINE,
    people: people.map(({ uuid, name }) => ({ uuid, name, isChosen: chosen.includes(uuid) })),
    gifts: GIFTS.map((id) => ({ id, label: say(`PRIMROSE.Bestow.Gift.${id}`), isChosen: id === gift })),
    severities:
      gift === "wounds" &&
      SEVERITIES.map((id) => ({ id, label: say(`PRIMROSE.Bestow.Severity.${id}`), isChosen: id === severity })),
    effects: gift === "effect" && EFFECTS.map(effectRow),
    most: gift !== "effect" && gift !== "stress" && (gift !== "wounds" || severity !== "critical") && MOST_WOUNDS,
  };
}

/** Always public, since the players must answer it. */
export function askBestow(): Promise<unknown> {
  return prompt({
    title: "PRIMROSE.Bestow.Open",
    template: "systems/primrose/templates/tarot/adventurers/bestow.hbs",
    width: 440,
    context: bestowContext,
    async submit(entries) {
      const input = {
        to: entries.all("to"),
        gift: entries.oneOf("gift", GIFTS) ?? "wounds",
        amount: entries.number("amount") || undefined,
        severity: entries.oneOf("severity", SEVERITIES),
        effect: entries.oneOf("effect", EFFECTS),
        reason: entries.text("reason"),
      };
      return accepted(startOnTable(bestow, input));
    },
  });
}
