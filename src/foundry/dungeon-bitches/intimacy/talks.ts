import { answerOrder, viewCard } from "../../../ledger/card-view.ts";
import type { Action } from "../../../ledger/records.ts";
import { chooserId, isInvitation } from "../../../rules/common/choice.ts";
import { equal } from "../../../rules/common/json.ts";
import { Refusal, say } from "../../../rules/common/text.ts";
import {
  haveSameCast,
  spokenFor,
  usersIn,
  type Agreement,
  type Proposal,
} from "../../../rules/dungeon-bitches/intimacy/proposal.ts";
import { AGREE, shareScene } from "../../../rules/dungeon-bitches/intimacy/rules.ts";
import { rehearse, type Rehearsal } from "../../../rules/dungeon-bitches/intimacy/scene.ts";
import { ledger, viewer } from "../../common/ledger/connection.ts";
import { listen } from "../../common/ledger/news.ts";
import { inBackground, inform } from "../../common/words.ts";
import { Keeper } from "./keeper.ts";
import { isEveryoneHere } from "./voices.ts";
import { wire, type Message } from "./wire.ts";

/** A proposal that concerns this user. */
export interface Talk {
  proposal: Proposal;
  proposer: string;
  /** What she herself agreed to. Her answer rests on this, never on the proposer's word. */
  agreement?: Agreement;
}

export const talks = new Map<string, Talk>();
const keepers = new Map<string, Keeper>();
/** How each talk ended, so that a late message cannot bring it back. */
const endings = new Map<string, "started" | "calledOff">();

function redraw(id: string): void {
  inBackground(import("./scene-window.ts").then(({ drawTalk }) => drawTalk(id)));
}

function end(id: string, how: "started" | "calledOff"): void {
  if (how === "calledOff") keepers.get(id)?.callOff();
  keepers.delete(id);
  talks.delete(id);
  endings.set(id, how);
  redraw(id);
}

/** Nothing, if the scene can no longer take place. */
export function rehearsalOf(proposal: Proposal): Rehearsal | undefined {
  try {
    return isEveryoneHere(proposal) ? rehearse(ledger().context, proposal.scene) : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

async function answer(action: Action, { proposal, agreement }: Talk): Promise<void> {
  if (!agreement || action.procedure !== shareScene.id) return;
  for (const view of viewCard(ledger().context, viewer(), action).places) {
    const { next } = view.place.choice;
    const isHers = spokenFor(proposal, game.user.id).includes(chooserId(view.chooser));
    const isAsAgreed = !isInvitation(next) && equal(next.data, agreement.scene);
    if (isHers && isAsAgreed) await ledger().send(answerOrder(action, view, AGREE));
  }
}

function review(talk: Talk): void {
  const { id, scene } = talk.proposal;
  const action = ledger().context.archive.action(scene.people[0] ?? "", id);
  if (action) {
    end(id, "started");
    inBackground(answer(action, talk));
  } else if (rehearsalOf(talk.proposal)) {
    keepers.get(id)?.review();
    redraw(id);
  } else {
    wire.send({ type: "end", id });
  }
}

export function reviewTalks(): void {
  for (const talk of talks.values()) review(talk);
}

export function talkBetween(people: string[]): Talk | undefined {
  return [...talks.values()].find(({ proposal }) => haveSameCast(proposal.scene, { people }));
}

function hearState(proposal: Proposal, proposer: string): void {
  const { id } = proposal;
  const known = talks.get(id);
  const isBetweenUs = [game.user.id, proposer].every((user) => usersIn(proposal).includes(user));
  if (!isBetweenUs || endings.has(id) || (known && known.proposer !== proposer)) return;

  // When two propose the same scene at once, every tab keeps the same one of them.
  const twin = known ? undefined : talkBetween(proposal.scene.people)?.proposal.id;
  if (twin) end(twin < id ? id : twin, "calledOff");
  if (endings.has(id)) return;

  const agreement = known?.agreement?.revision === proposal.revision ? known.agreement : undefined;
  const talk = { proposal, proposer, agreement };
  talks.set(id, talk);
  review(talk);
}

function hear(message: Message, sender: string): void {
  if (message.type === "state") {
    hearState(message.proposal, sender);
    return;
  }
  if (message.type === "hello") {
    for (const keeper of keepers.values()) keeper.hear(message, sender);
    return;
  }
  const { id } = message;
  const talk = talks.get(id);
  // Her connection dropped for a moment, and she missed the end.
  if (message.type !== "end" && endings.get(id) === "calledOff") wire.send({ type: "end", id });
  if (!talk || !usersIn(talk.proposal).includes(sender)) return;

  if (message.type === "end") {
    end(id, "calledOff");
    inform(say("PRIMROSE.Intimacy.CalledOff"));
    return;
  }
  if (message.type === "agree" && sender === game.user.id) talk.agreement = message;
  keepers.get(id)?.hear(message, sender);
}

export function openTalk(proposal: Proposal): void {
  const keeper = new Keeper(proposal);
  keepers.set(proposal.id, keeper);
  keeper.announce();
}

export function joinTalks(): void {
  wire.listen(hear);
  listen(reviewTalks);
  // Foundry does not report a tab that closes while its user has another.
  window.addEventListener("pagehide", () => {
    for (const id of keepers.keys()) wire.send({ type: "end", id });
  });
  wire.send({ type: "hello" });
}
