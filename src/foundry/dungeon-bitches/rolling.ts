import { pendingRequests } from "../../ledger/desks.ts";
import { isJsonObject } from "../../rules/common/json.ts";
import { say } from "../../rules/common/text.ts";
import { actorUuid } from "../../rules/common/world.ts";
import { isBroken, isInPlay, STATS } from "../../rules/dungeon-bitches/character.ts";
import { edgesFor, SCREAM } from "../../rules/dungeon-bitches/edges.ts";
import { needsTarget, rulesOf, traitsOf, type Move } from "../../rules/dungeon-bitches/move.ts";
import { introduceNpc } from "../../rules/dungeon-bitches/npcs.ts";
import { mayAimAtHerself } from "../../rules/dungeon-bitches/roll-cast.ts";
import type { RollInput } from "../../rules/dungeon-bitches/roll-setup.ts";
import { LASH_OUT } from "../../rules/dungeon-bitches/roll-terms.ts";
import { targeted } from "../common/acquaintances.ts";
import { ledger } from "../common/ledger/connection.ts";
import { docOf } from "../common/ledger/store.ts";
import type { Invited } from "../common/subject.ts";
import { inform, inWords } from "../common/words.ts";
import { itemOf, sendRoll, situationOf, type Attempt } from "./attempt.ts";

/** With no GM on, someone who has been asked for does not exist yet, and so the picker offers to make her again. */
function isAwaited(name: string): boolean {
  return pendingRequests(ledger().context.seats).some(({ request: { order } }) => {
    const asked = order.type === "start" && order.procedure === introduceNpc.id ? order.input : undefined;
    return isJsonObject(asked) && typeof asked.name === "string" && asked.name.toLowerCase() === name.toLowerCase();
  });
}

export async function introduce(name: string, home: string): Promise<string | undefined> {
  if (isAwaited(name)) {
    inform(say("PRIMROSE.Npc.Awaited", { name }));
    return undefined;
  }
  const id = foundry.utils.randomID();
  const { status } = await ledger().start(introduceNpc, home, { id, name });
  return status === "done" ? actorUuid(id) : undefined;
}

/** Targeted tokens fill in the targets, if the move takes any, and otherwise the characters among them are with her. */
function castFromTokens({ actor }: Attempt, move: Move | undefined): RollInput {
  const aimed = targeted().filter(({ uuid }) => uuid !== actor.uuid || mayAimAtHerself(docOf(actor), move));
  if (move?.target === "none") {
    return { companions: aimed.filter((other) => isInPlay(docOf(other.actor))).map(({ uuid }) => uuid) };
  }
  const [target, ...moreTargets] = aimed.map(({ uuid }) => uuid);
  return { target, moreTargets };
}

async function pickTarget({ actor }: Attempt, name: string, move: Move | undefined): Promise<string | undefined> {
  const { pickActor } = await import("../common/windows/pick-actor.ts");
  return pickActor({
    title: inWords(say("PRIMROSE.Roll.PickTarget", { move: name })),
    accepts: (other) =>
      (other.uuid !== actor.uuid || mayAimAtHerself(docOf(actor), move)) && !isBroken(docOf(other.actor)),
    introduce: (typed) => introduce(typed, actor.uuid),
  });
}

/** A Scream is rolled as the Lash Out that it is. */
export function resolved(attempt: Attempt): Attempt {
  const isScream = itemOf(attempt)?.system.slug === SCREAM;
  return isScream ? { ...attempt, move: LASH_OUT, edges: { [SCREAM]: true } } : attempt;
}

/** One click rolls. It stops only for a target that the move needs, or for a move that must be offered before the dice. */
export async function attemptRoll(reached: Attempt, withOptions: boolean): Promise<unknown> {
  const attempt = resolved(reached);
  const item = itemOf(attempt);
  const move = item && rulesOf(item);
  // The ledger gives the reason why such a roll cannot be made, before any window asks about it.
  const isPossible = isInPlay(docOf(attempt.actor)) && (item ? traitsOf(item).rolled : attempt.move === undefined);
  if (!isPossible) return sendRoll(attempt, {});

  // Someone who is asked to roll has no reason to have aimed her targets at it.
  const cast = attempt.replyTo ? {} : castFromTokens(attempt, move);
  if (withOptions) return (await import("./roll-options.ts")).askRollOptions(attempt, cast);
  if (needsTarget(move) && !cast.target) {
    cast.target = await pickTarget(attempt, item?.name ?? "", move);
    if (!cast.target) return undefined;
  }
  const offers = edgesFor(situationOf(attempt, cast.target)).filter(
    ({ id, choice }) => choice && !choice.isUsual && attempt.edges?.[id] === undefined,
  );
  return offers.length ? (await import("./roll-offers.ts")).offerEdges(attempt, cast, offers) : sendRoll(attempt, cast);
}

export function takeUp({ actor, terms, option, replyTo, withOptions }: Invited): Promise<unknown> {
  const { move, stat, threat } = isJsonObject(terms) ? terms : {};
  if (threat) return attemptRoll({ actor, replyTo, move: option, isDesperate: true }, withOptions);
  const asked = { move: typeof move === "string" ? move : undefined, stat: STATS.find((known) => known === stat) };
  return attemptRoll({ actor, replyTo, ...asked }, withOptions);
}
