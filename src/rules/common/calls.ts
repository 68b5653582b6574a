import * as v from "valibot";
import { announce, describeAnnouncement, memosIn, remember } from "./announcement.ts";
import { afterCheck, putCheck } from "./checks.ts";
import type { Choice } from "./choice.ts";
import { deal, requireOwn } from "./deal.ts";
import { requireFormula, rollFormula } from "./formula.ts";
import { line, uuids, wholeNumber } from "./input.ts";
import { FEATS, SAVES, UNITS, type Against, type Unit } from "./intents.ts";
import type { Part } from "./parts.ts";
import type { Play, Story } from "./play.ts";
import { defineProcedure, defineSequel } from "./rulebook.ts";
import { Refusal, say, signed, type Text } from "./text.ts";
import { refTo, type Doc, type Ref } from "./world.ts";

/** The GM asks a group for a check or a save, and each of them answers in her own rules. */

export const MAX_CALL_MODIFIER = 10;

const callInput = v.object({
  actors: uuids,
  against: v.picklist([...FEATS, ...SAVES]),
  /** In d20 terms. */
  modifier: v.optional(wholeNumber(-MAX_CALL_MODIFIER, MAX_CALL_MODIFIER), 0),
  reason: v.optional(line, ""),
  /** For those who fail. */
  harm: v.optional(
    v.object({ amount: line, unit: v.optional(v.picklist(UNITS)), halvedByPass: v.optional(v.boolean(), false) }),
  ),
});

type Terms = {
  against: Against;
  modifier: number;
  reason: string;
  harm?: { amount: string; unit?: Unit; halvedByPass: boolean };
};
type Asked = Ref & { rule: Text };
type Call = Terms & { asked: Asked[] };

export function callTitle(against: Against, modifier = 0): Text {
  const title = say(`PRIMROSE.Call.Title.${against}`);
  return modifier ? say("PRIMROSE.Call.Modified", { title, modifier: signed(modifier) }) : title;
}

const settle = afterCheck<Terms>("common.settleCall", async (play, { who, passed }, { against, reason, harm }) => {
  remember(play, "passed", passed);
  const doc = play.find(who);
  if (!doc || !harm || (passed && !harm.halvedByPass)) return;
  const { faces, total } = await rollFormula(play.dice, harm.amount);
  if (faces.length) play.note(say("PRIMROSE.Call.HarmRolled", { dice: harm.amount, total }), doc);
  const whole = Math.max(0, total);
  const amount = passed ? Math.floor(whole / 2) : whole;
  deal(play, doc, "harm", { amount, unit: harm.unit, label: reason || callTitle(against) });
});

/** Nobody could answer a hidden card, so there an adventurer cannot push. */
async function tryEach(play: Play, group: readonly Ref[], terms: Terms): Promise<void> {
  const { against, modifier: value, reason } = terms;
  const modifier = value ? { value, source: reason || say("PRIMROSE.Call.Circumstances") } : undefined;
  for (const who of group) {
    remember(play, "tried", who.uuid);
    await putCheck(play, who, { type: "check", against, modifier }, settle.with(terms), !!play.audience);
  }
}

/** Those who have not tried are either `left`, or were skipped by the GM. */
function progress(story: Story): { terms: Terms; left: Asked[]; expected: number } | undefined {
  const [call] = memosIn(story, "call") as Call[];
  if (!call) return undefined;
  const { asked, ...terms } = call;
  const tried = memosIn(story, "tried");
  const left = asked.filter(({ uuid }) => !tried.includes(uuid) && !story.settledBy(uuid));
  return { terms, left, expected: tried.length + left.length };
}

/** With no UUID, it is for all who are left. */
const answerCall = defineSequel<string | null>("common.answerCall", async (play, only) => {
  const call = progress(play.story);
  const group = call?.left.filter(({ uuid }) => !only || uuid === only).map(refTo) ?? [];
  if (call) await tryEach(play, group, call.terms);
});

function choices(story: Story): Choice[] {
  const left = progress(story)?.left ?? [];
  const own = left.map((who): Choice => ({
    id: who.uuid,
    prompt: say("PRIMROSE.Call.Prompt", { rule: who.rule }),
    choosers: [refTo(who)],
    wants: "one",
    options: [{ id: "try", label: say("PRIMROSE.Call.Try") }],
    next: answerCall.with(who.uuid),
  }));
  const rest: Choice = {
    id: "rest",
    prompt: say("PRIMROSE.Call.Rest"),
    choosers: ["gm"],
    wants: "one",
    options: [{ id: "try", label: say("PRIMROSE.Call.TryRest") }],
    next: answerCall.with(null),
    standing: true,
  };
  return left.length > 1 ? [...own, rest] : own;
}

function tally(story: Story): Part[] {
  const [call, results] = [progress(story), memosIn(story, "passed")];
  if (!call || !results.length) return [];
  const [passed, asked] = [results.filter(Boolean).length, call.expected];
  const tone = passed === results.length ? "good" : passed ? "mixed" : "bad";
  const alone = say(passed ? "PRIMROSE.Trial.Passed" : "PRIMROSE.Trial.Failed");
  const label = asked > 1 ? say("PRIMROSE.Call.Tally", { passed, asked }) : alone;
  const left = asked - results.length;
  return [{ type: "outcome", tone, label, text: left ? say("PRIMROSE.Call.Left", { left }) : "" }];
}

function asAsked(play: Play, doc: Doc, against: Against): Asked {
  const rule = play.rulebook.kinds[doc.type]?.answersWith?.(against);
  if (!rule) throw new Refusal("PRIMROSE.Call.Cannot", { name: doc.name });
  return { ...refTo(doc), rule };
}

export const callForRolls = defineProcedure(callInput, {
  id: "common.call",
  openTable: true,

  async start(play, { actors, ...terms }) {
    const { against, modifier, reason, harm } = terms;
    const asked = requireOwn(play, actors).map((doc) => asAsked(play, doc, against));
    if (harm) requireFormula(harm.amount);
    const title = announce(play, callTitle(against, modifier), "systems/primrose/icons/shield-reflect.svg", reason);
    remember(play, "call", { ...terms, asked } satisfies Call);
    // A player who starts it has pressed her button already, and a hidden card has none that she could press.
    if (play.audience || !play.asker.isGM) await tryEach(play, asked.map(refTo), terms);
    return title;
  },

  choices,
  describe: (story) => [...describeAnnouncement(story), ...tally(story)],
});

export const callSequels = [settle, answerCall];
