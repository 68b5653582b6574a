import type { StartOptions } from "../../ledger/ledger.ts";
import type { Outcome } from "../../ledger/sender.ts";
import { isJsonObject } from "../../rules/common/json.ts";
import { say } from "../../rules/common/text.ts";
import { actorUuid } from "../../rules/common/world.ts";
import { isBroken, isInPlay, STATS, type Stat } from "../../rules/dungeon-bitches/character.ts";
import { findMove, rulesOf, type Move } from "../../rules/dungeon-bitches/move.ts";
import { introduceNpc } from "../../rules/dungeon-bitches/npcs.ts";
import type { RollInput } from "../../rules/dungeon-bitches/roll-setup.ts";
import { roll } from "../../rules/dungeon-bitches/roll.ts";
import { targeted } from "../common/acquaintances.ts";
import { selectedRollMode } from "../common/compat.ts";
import { ledger } from "../common/ledger/connection.ts";
import { docOf } from "../common/ledger/store.ts";
import type { Invited } from "../common/subject.ts";
import { inWords } from "../common/words.ts";

/** A roll that someone has reached for, before any options. */
export interface Attempt {
  actor: Actor.Implementation;
  /** An Item's id or a slug. */
  move?: string;
  stat?: Stat;
  replyTo?: StartOptions["replyTo"];
}

export async function introduce(name: string, home: string): Promise<string | undefined> {
  const id = foundry.utils.randomID();
  const { status } = await ledger().start(introduceNpc, home, { id, name });
  return status === "done" ? actorUuid(id) : undefined;
}

/** Targeted tokens fill in the target, if the move takes one, and the other characters among them are with her. */
function castFromTokens({ actor }: Attempt, move: Move | undefined): Pick<RollInput, "target" | "companions"> {
  const others = targeted().filter(({ uuid }) => uuid !== actor.uuid);
  const target = move?.target === "none" ? undefined : others[0];
  const companions = move?.target === "none" ? others.filter((other) => isInPlay(docOf(other.actor))) : [];
  return { target: target?.uuid, companions: companions.map(({ uuid }) => uuid) };
}

export function sendRoll({ actor, move, stat, replyTo }: Attempt, input: RollInput): Promise<Outcome> {
  return ledger().start(roll, actor.uuid, { move, stat, ...input }, { mode: selectedRollMode(), replyTo });
}

/** One click rolls. It stops to ask only when the move needs a target and no token is targeted. */
export async function attemptRoll(attempt: Attempt, withOptions: boolean): Promise<unknown> {
  const { actor } = attempt;
  const doc = docOf(actor);
  const item = attempt.move === undefined ? undefined : findMove(doc, attempt.move);
  const move = item && rulesOf(item);
  // Someone who is asked to roll has no reason to have aimed her targets at it.
  const cast = attempt.replyTo ? {} : castFromTokens(attempt, move);
  // The ledger gives the reason why such a roll cannot be made, before any window asks about it.
  if (!isInPlay(doc) || (attempt.move !== undefined && !item)) return sendRoll(attempt, {});

  if (withOptions) {
    const { askRollOptions } = await import("./roll-options.ts");
    return askRollOptions(attempt, item, cast);
  }
  if (move?.target !== "required" || cast.target) return sendRoll(attempt, cast);
  const { pickActor } = await import("../common/windows/pick-actor.ts");
  const target = await pickActor({
    title: inWords(say("PRIMROSE.Roll.PickTarget", { move: item?.name ?? "" })),
    accepts: (candidate) => candidate.uuid !== actor.uuid && !isBroken(docOf(candidate.actor)),
    introduce: (name) => introduce(name, actor.uuid),
  });
  return target && sendRoll(attempt, { ...cast, target });
}

export function takeUp({ actor, terms, replyTo, withOptions }: Invited): Promise<unknown> {
  const { move, stat } = isJsonObject(terms) ? terms : {};
  const asked = { move: typeof move === "string" ? move : undefined, stat: STATS.find((known) => known === stat) };
  return attemptRoll({ actor, replyTo, ...asked }, withOptions);
}
