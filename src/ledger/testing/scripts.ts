import * as v from "valibot";
import { announce, describeAnnouncement } from "../../rules/common/announcement.ts";
import { COUNT, type Change } from "../../rules/common/changes.ts";
import type { Choice } from "../../rules/common/choice.ts";
import type { DiceRequest } from "../../rules/common/dice.ts";
import { endGameNight } from "../../rules/common/game-night.ts";
import type { Kind } from "../../rules/common/intents.ts";
import type { Json } from "../../rules/common/json.ts";
import { sum } from "../../rules/common/numbers.ts";
import type { Note, Part } from "../../rules/common/parts.ts";
import type { Play } from "../../rules/common/play.ts";
import { defineProcedure, defineSequel, type Rulebook } from "../../rules/common/rulebook.ts";
import { Refusal } from "../../rules/common/text.ts";

/** A rulebook whose one rule does as its script says, so that each test can spell out the step that it needs. */

export type Question = Pick<Choice, "choosers"> &
  Partial<Pick<Choice, "wants" | "standing" | "consent" | "audience" | "fields">> &
  ({ options: Record<string, Script>; requires?: string[] } | { invite: Script });

export type Script = {
  changes?: Change[];
  /** Each total is added to the home's gold. */
  rolls?: DiceRequest[];
  notes?: Note[];
  parts?: Part[];
  asks?: Question[];
  /** Refuses the step unless the home has this much gold. */
  needsGold?: number;
  /** Warns when the home has at least this much gold. */
  warnsAt?: number;
  crashes?: boolean;
};

export const MAX_HP = 10;

function ask(play: Play, question: Question) {
  const { choosers, wants = "one", standing, consent, audience, fields } = question;
  const choice = { prompt: "Well?", choosers, wants, standing, consent, audience, fields };
  if ("invite" in question) {
    const next = { procedure: "test.act", terms: question.invite as Json };
    return play.ask({ ...choice, options: [{ id: "go", label: "go" }], next });
  }
  const options = Object.keys(question.options).map((id) => ({ id, label: id, requires: question.requires }));
  play.ask({ ...choice, options, next: follow.with(question.options as Json) });
}

async function perform(play: Play, script: Script) {
  const gold = Number(play.require(play.home.uuid).system.gold);
  if (script.crashes) throw new Error("The rule is at fault.");
  if (gold < (script.needsGold ?? 0)) throw new Refusal("TooPoor");
  if (gold >= (script.warnsAt ?? Infinity)) play.warnings.push("Are you sure?");
  for (const change of script.changes ?? []) play.draft.apply(change);
  for (const request of script.rolls ?? []) {
    play.draft.add({ uuid: play.home.uuid, path: "gold", by: sum(await play.dice.roll(request)) });
  }
  play.notes.push(...(script.notes ?? []));
  play.facts.push(...(script.parts ?? []));
  for (const question of script.asks ?? []) ask(play, question);
}

const follow = defineSequel<Json>("test.follow", async (play, options, _, answers) => {
  for (const { option } of answers) await perform(play, (options as Record<string, Script>)[option]!);
});

const anyScript = v.custom<Script>((input) => typeof input === "object");

async function start(play: Play, script: Script, terms: Json | undefined) {
  announce(play, "Act", "act.svg");
  await perform(play, (terms as Script | undefined) ?? script);
  return "Act";
}

export const act = defineProcedure(anyScript, { id: "test.act", start, describe: describeAnnouncement });

/** Posts no card. */
export const quietly = defineProcedure(anyScript, { id: "test.quietly", start });

export const decree = defineProcedure(anyScript, { id: "test.decree", gmOnly: true, start });

const hero: Kind = {
  range: (_, path) => (path === "hp" ? { min: 0, max: MAX_HP } : COUNT),
  convert: ({ amount }) => amount,
  resolve: () => undefined,
  check: () => Promise.resolve(true),
};

export const scriptbook: Rulebook = {
  procedures: [act, quietly, decree, endGameNight],
  sequels: [follow],
  kinds: { hero },
  scales: [],
};
