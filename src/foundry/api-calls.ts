import * as v from "valibot";
import { undoOfLastStep } from "../ledger/last-step.ts";
import { callForRolls, MAX_CALL_MODIFIER } from "../rules/common/calls.ts";
import { dealHarm, dealHealing, dealXp, MAX_AMOUNT } from "../rules/common/deal.ts";
import { parseFormula } from "../rules/common/formula.ts";
import { ID_PATTERN } from "../rules/common/ids.ts";
import { line, uuid, wholeNumber } from "../rules/common/input.ts";
import { FEATS, SAVES, UNITS, type Against } from "../rules/common/intents.ts";
import type { Procedure } from "../rules/common/rulebook.ts";
import { say } from "../rules/common/text.ts";
import { namedRoll } from "../rules/crossovers/named-rolls.ts";
import { actorFrom, argument, optionsWith, uuidsFrom } from "./common/api/arguments.ts";
import { refusal, send, start, type Result } from "./common/api/results.ts";
import { homeFor } from "./common/calls/sending.ts";
import { everyHome } from "./common/ledger/actors.ts";
import { ledger, viewer } from "./common/ledger/connection.ts";
import { docOf } from "./common/ledger/store.ts";

/** The public API of docs/api.md. It is called from untyped macros, so every argument is checked. */

const modifier = v.optional(wholeNumber(-MAX_CALL_MODIFIER, MAX_CALL_MODIFIER), 0);
const RollOptions = optionsWith({ modifier, target: v.optional(v.unknown()) });
const AskOptions = optionsWith({ modifier });
const DealOptions = optionsWith({ unit: v.optional(v.picklist(UNITS)) });
const XpOptions = optionsWith({});

const isDice = v.check((text: string) => !!parseFormula(text), 'dice are written as "2d6+1"');
const Amount = v.union([wholeNumber(0, MAX_AMOUNT), v.pipe(line, isDice)]);

const id = v.pipe(v.string(), v.regex(ID_PATTERN));
const Pointer = v.optional(v.object({ home: uuid, action: id, step: id }));

const NOBODY = say("PRIMROSE.Api.Nobody");

export async function roll(who: unknown, what: unknown, options: unknown = {}): Promise<Result> {
  const actor = actorFrom(who);
  const { mode, target, ...terms } = argument("options", RollOptions, options);
  const aimed = { ...terms, target: target === undefined ? undefined : actorFrom(target).uuid };
  const { procedure, input, isSecret } = namedRoll(docOf(actor), argument("what", line, what), aimed);
  return start(procedure, actor.uuid, input, mode ?? (isSecret && game.users.activeGM ? "blind" : undefined));
}

async function ask(who: unknown, against: Against, options: unknown): Promise<Result> {
  const actors = uuidsFrom(who);
  const { mode, ...terms } = argument("options", AskOptions, options);
  if (!actors.length) return refusal(NOBODY);
  return start(callForRolls, await homeFor(actors), { actors, against, ...terms }, mode);
}

export async function askSave(who: unknown, against: unknown, options: unknown = {}): Promise<Result> {
  return ask(who, argument("against", v.picklist(SAVES), against), options);
}

export async function askCheck(who: unknown, of: unknown, options: unknown = {}): Promise<Result> {
  return ask(who, argument("of", v.picklist(FEATS), of), options);
}

async function deal(
  procedure: Procedure,
  who: unknown,
  amount: unknown,
  { mode, ...terms }: v.InferOutput<typeof XpOptions>,
): Promise<Result> {
  const actors = uuidsFrom(who);
  const input = { actors, amount: argument("amount", Amount, amount), ...terms };
  return actors.length ? start(procedure, await homeFor(actors), input, mode) : refusal(NOBODY);
}

export async function harm(who: unknown, amount: unknown, options: unknown = {}): Promise<Result> {
  return deal(dealHarm, who, amount, argument("options", DealOptions, options));
}

export async function heal(who: unknown, amount: unknown, options: unknown = {}): Promise<Result> {
  return deal(dealHealing, who, amount, argument("options", DealOptions, options));
}

export async function giveXp(who: unknown, amount: unknown, options: unknown = {}): Promise<Result> {
  return deal(dealXp, who, amount, argument("options", XpOptions, options));
}

export async function undo(step?: unknown): Promise<Result> {
  const pointer = argument("step", Pointer, step);
  if (pointer) return send({ type: "undo", ...pointer });
  const last = undoOfLastStep(ledger().context, viewer(), everyHome());
  return last ? send(last) : refusal(say("PRIMROSE.Api.NothingToUndo"));
}
