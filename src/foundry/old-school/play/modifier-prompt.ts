import { SPANS, UNITS } from "../../../rules/common/clock.ts";
import { MAX_LINE } from "../../../rules/common/input.ts";
import { say } from "../../../rules/common/text.ts";
import { MAX_MODIFIER, REACHES, type NewModifier } from "../../../rules/old-school/modifiers.ts";
import { takeModifier } from "../../../rules/old-school/referee.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { accepted, prompt, type Entries } from "../../common/windows/prompt.ts";

const LENGTHS = { turns: SPANS.turn, hours: SPANS.hour, days: UNITS.days, open: 0 };
const UNIT_NAMES = ["turns", "hours", "days", "open"] as const;

/** What the `primrose-timed-fields` partial reads. */
export function timedFields(entries: Entries | undefined): object {
  return {
    limits: { modifier: MAX_MODIFIER, line: MAX_LINE },
    reaches: REACHES.map((id) => ({ id, label: say(`PRIMROSE.Timed.Reach.${id}`) })),
    units: UNIT_NAMES.map((id) => ({ id, label: say(`PRIMROSE.Timed.Unit.${id}`) })),
    isOpenEnded: entries?.text("unit") === "open",
  };
}

export function timedTerms(entries: Entries): NewModifier {
  return {
    value: entries.number("value"),
    applies: entries.oneOf("applies", REACHES) ?? "all",
    length: entries.number("count") * LENGTHS[entries.oneOf("unit", UNIT_NAMES) ?? "open"],
  };
}

export function askModifier({ uuid }: Actor.Implementation): Promise<unknown> {
  return prompt({
    title: "PRIMROSE.Modifier.Add",
    template: "systems/primrose/templates/old-school/play/modifier.hbs",
    context: timedFields,
    submit: (entries) =>
      accepted(ledger().start(takeModifier, uuid, { ...timedTerms(entries), source: entries.text("reason") })),
  });
}
