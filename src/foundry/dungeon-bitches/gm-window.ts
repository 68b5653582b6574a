import type { Outcome } from "../../ledger/sender.ts";
import { MAX_LINE } from "../../rules/common/input.ts";
import { say } from "../../rules/common/text.ts";
import { holdsBonds } from "../../rules/dungeon-bitches/bonds.ts";
import { CAUSE_IDS, causeFields } from "../../rules/dungeon-bitches/causes.ts";
import { isInPlay, statName, STATS } from "../../rules/dungeon-bitches/character.ts";
import { askForMove, GIFTS, give, MAX_GIFT } from "../../rules/dungeon-bitches/gm-moves.ts";
import { rolledMovesOf, rulesOf } from "../../rules/dungeon-bitches/move.ts";
import { acquaintances, targeted } from "../common/acquaintances.ts";
import { selectedRollMode } from "../common/compat.ts";
import { ledger } from "../common/ledger/connection.ts";
import { docOf } from "../common/ledger/store.ts";
import { theTable } from "../common/table/table.ts";
import { accepted, prompt, type Entries } from "../common/windows/prompt.ts";

const DEEDS = [...GIFTS, "ask"] as const;

function windowContext(entries: Entries | undefined): object {
  const deed = entries?.oneOf("deed", DEEDS) ?? "hurt";
  const chosen = entries?.all("to") ?? targeted().map(({ uuid }) => uuid);
  const everyone = acquaintances().map(({ actor }) => docOf(actor));
  const owned = everyone.filter(isInPlay).flatMap(rolledMovesOf);
  const moves = new Map(owned.map((item) => [rulesOf(item).slug || item._id, item]));
  const asked = moves.get(entries?.text("roll") ?? "");
  const hasStake = !!asked && Object.values(rulesOf(asked).outcomes).some(({ setsStake }) => setsStake);
  const causes = causeFields().map((field) => ({ ...field, name: field.id, maxLength: MAX_LINE }));
  return {
    deed,
    deeds: DEEDS.map((id) => ({ id, label: say(`PRIMROSE.Give.Deed.${id}`), isChosen: id === deed })),
    submit: say(`PRIMROSE.Give.Submit.${deed}`),
    people: everyone
      .filter((doc) => isInPlay(doc) || (deed === "bond" && holdsBonds(doc)))
      .map(({ uuid, name }) => ({ uuid, name, isChosen: chosen.includes(uuid) })),
    everyone: everyone.map(({ uuid, name }) => ({ uuid, name })),
    moves: [...moves].map(([id, { name }]) => ({ id, name })),
    stats: STATS.map((id) => ({ id, label: statName(id) })),
    hasStake: deed === "ask" && hasStake,
    hasCause: deed === "hurt" || (deed === "ask" && hasStake),
    fields: causes.filter(({ folded }) => !folded),
    foldedFields: causes.filter(({ folded }) => folded),
    limits: { line: MAX_LINE, amount: MAX_GIFT },
  };
}

async function send(entries: Entries): Promise<Outcome> {
  const { uuid: home } = await theTable();
  const shared = {
    to: entries.all("to"),
    reason: entries.text("reason"),
    cause: entries.oneOf("cause", CAUSE_IDS),
    otherCause: entries.text("otherCause"),
    physical: entries.has("physical"),
    harmsOnlyLiving: entries.has("harmsOnlyLiving"),
  };
  const gift = entries.oneOf("deed", GIFTS);
  if (gift) {
    const input = {
      ...shared,
      gift,
      amount: gift === "helpless" ? 1 : entries.number("amount"),
      on: entries.text("on") || undefined,
    };
    return ledger().start(give, home, input, { mode: selectedRollMode() });
  }
  const stat = entries.oneOf("roll", STATS);
  const move = stat ? undefined : entries.text("roll");
  // Always public: a request that its players cannot see would never be answered.
  return ledger().start(askForMove, home, { ...shared, move, stat, stake: entries.number("stake") });
}

/** The GM's one control: give Hurt, healing, Experience or a Bond to anyone, make them helpless, or ask them for a move. */
export function openGmWindow(): Promise<unknown> {
  return prompt({
    title: "PRIMROSE.Give.Open",
    template: "systems/primrose/templates/dungeon-bitches/gm-window.hbs",
    width: 540,
    context: windowContext,
    submit: (entries) => accepted(send(entries)),
  });
}
