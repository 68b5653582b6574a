import { callForRolls, callTitle, MAX_CALL_MODIFIER } from "../../../rules/common/calls.ts";
import { dealHarm } from "../../../rules/common/deal.ts";
import { FEATS, SAVES, UNITS, type Against, type Unit } from "../../../rules/common/intents.ts";
import { listOf, say, type Text } from "../../../rules/common/text.ts";
import type { Acquaintance } from "../acquaintances.ts";
import { ledger } from "../ledger/connection.ts";
import { isTypePlayed } from "../subject.ts";
import { accepted, prompt, type Entries } from "../windows/prompt.ts";
import { inWords } from "../words.ts";
import { candidates, groups, kindOf } from "./groups.ts";
import { sendToGroup } from "./sending.ts";

/** What a link has filled in. With an amount and nothing to roll against, it is plain harm. */
export type Preset = Partial<{ against: Against; modifier: number; amount: string; unit: Unit; reason: string }>;

const PICKED = "picked";

function chosenBy(entries: Entries | undefined): { group: string; members: Acquaintance[] } {
  const all = groups();
  const group = all.find(({ id }) => !entries || id === entries.text("group"));
  if (group) return { group: group.id, members: group.members };
  return { group: PICKED, members: candidates().filter(({ uuid }) => entries?.all("who").includes(uuid)) };
}

/** Who will roll what. */
function answers(members: Acquaintance[], against: Against | undefined): Text[] {
  const byRule = Map.groupBy(members, (member) => inWords(against && kindOf(member)?.answersWith?.(against)));
  return Array.from(byRule, ([rule, those]) => {
    const names = listOf(those.map(({ name }) => name));
    return rule ? say("PRIMROSE.Call.Answers", { rule, names }) : names;
  });
}

function playedUnits(): Unit[] {
  const kinds = Object.entries(ledger().context.rulebook.kinds);
  return UNITS.filter((unit) => kinds.some(([type, kind]) => kind?.unit === unit && isTypePlayed(type)));
}

function windowContext(preset: Preset, entries: Entries | undefined): object {
  const { group, members } = chosenBy(entries);
  const first = preset.against ?? (preset.amount ? undefined : "strength");
  const against = entries ? entries.oneOf("against", [...FEATS, ...SAVES]) : first;
  const option = (id: Against): object => ({ id, label: callTitle(id), isChosen: id === against });
  const units = [...new Set([preset.unit ?? [], playedUnits()].flat())];
  return {
    preset: { modifier: 0, ...preset },
    most: MAX_CALL_MODIFIER,
    groups: [...groups(), { id: PICKED, name: say("PRIMROSE.Call.Group.picked") }].map(({ id, name }) => ({
      id,
      name,
      isChosen: id === group,
    })),
    isPicking: group === PICKED,
    people: group === PICKED ? candidates().map(({ uuid, name }) => ({ uuid, name })) : [],
    feats: FEATS.map(option),
    saves: SAVES.map(option),
    against,
    answers: answers(members, against),
    units: units.map((id) => ({ id, label: say(`PRIMROSE.Call.Unit.${id}`) })),
  };
}

export function openCall(preset: Preset = {}): Promise<unknown> {
  return prompt({
    title: "PRIMROSE.Call.Open",
    template: "systems/primrose/templates/common/call.hbs",
    width: 440,
    context: (entries) => windowContext(preset, entries),
    submit(entries) {
      const actors = chosenBy(entries).members.map(({ uuid }) => uuid);
      const [against, reason] = [entries.oneOf("against", [...FEATS, ...SAVES]), entries.text("reason")];
      const dealt = { amount: entries.text("amount"), unit: entries.oneOf("unit", UNITS) };
      if (!against) return accepted(sendToGroup(dealHarm, { actors, reason, ...dealt }));
      const harm = dealt.amount ? { ...dealt, halvedByPass: entries.has("half") } : undefined;
      return accepted(
        sendToGroup(callForRolls, { actors, against, reason, modifier: entries.number("modifier"), harm }),
      );
    },
  });
}
