import { chooserId, isInvitation, type Choice, type Chooser } from "../rules/common/choice.ts";
import { cardKey, isBygone } from "../rules/common/game-night.ts";
import { deriveId } from "../rules/common/ids.ts";
import type { Context } from "./context.ts";
import type { Action, Throw } from "./records.ts";
import { isClosed, isUndone, liveSteps, storyOf } from "./story.ts";

/** Room for one answer. A choice that wants one has a single place, and any other has a place for each chooser. */
export interface Place {
  id: string;
  choice: Choice;
  choosers: Chooser[];
  /** How many steps have filled it, undone ones included. So undo raises it, and a stale click misses. */
  attempt: number;
}

function placesIn(action: Action, choice: Choice): Place[] {
  const place = (id: string, choosers: Chooser[]): Place => {
    return { id, choice, choosers, attempt: action.steps.filter((step) => step.place === id).length };
  };
  if (choice.wants === "one") return [place(choice.id, choice.choosers)];
  return choice.choosers.map((chooser) => place(`${choice.id} ${chooserId(chooser)}`, [chooser]));
}

/** The action that takes up an invitation: the one that stands, or else the id that the next must have. */
export function reply(context: Context, action: Action, place: Place): { id: string; taken?: Action } {
  for (let attempt = 0; ; attempt++) {
    const id = deriveId(action.home.uuid, action.id, place.id, attempt);
    const [taken] = place.choosers.flatMap((chooser) => context.archive.action(chooserId(chooser), id) ?? []);
    if (!taken || !isUndone(taken)) return { id, taken };
  }
}

/** The actions that these choices invited, and that still stand. */
export function replies(context: Context, action: Action, choices: readonly Choice[]): Action[] {
  return choices
    .filter((choice) => isInvitation(choice.next))
    .flatMap((choice) => placesIn(action, choice))
    .flatMap((place) => reply(context, action, place).taken ?? []);
}

/** Whether the end of a game night has closed it. A GM's undo is a later step, and so opens it again. */
export function hasLapsed(context: Context, action: Action): boolean {
  const night = context.gameNight();
  return isBygone(night, action.steps.at(-1) ?? {}) && !night.spared.includes(cardKey(action));
}

export function openPlaces(context: Context, action: Action): Place[] {
  return hasLapsed(context, action) ? [] : askedPlaces(context, action);
}

/** Those that are unanswered, whether or not its night has ended. */
export function askedPlaces(context: Context, action: Action): Place[] {
  if (isUndone(action) || isClosed(action)) return [];
  const live = liveSteps(action);
  const procedure = context.rulebook.procedures.find(({ id }) => id === action.procedure);
  const derived = procedure?.choices?.(storyOf(live), context.world) ?? [];
  const asked = live.flatMap((step) => step.asks.map((ask) => ({ ...ask, needs: [...(ask.needs ?? []), step.id] })));

  const isOpen = (place: Place): boolean => {
    const { choice } = place;
    if (choice.standing) return true;
    // One skip ends a choice that wants everyone.
    if (choice.wants === "all" && live.some((step) => step.choice === choice.id && step.type === "skip")) return false;
    if (live.some((step) => step.place === place.id)) return false;
    return !isInvitation(choice.next) || !reply(context, action, place).taken;
  };
  return [...asked, ...derived].flatMap((choice) => placesIn(action, choice)).filter(isOpen);
}

/** An undone answer leaves its dice behind, so that choosing again is no way to roll again. */
export function keptDice(action: Action, { id, choice }: Place): Throw[][] {
  const live = liveSteps(action);
  const here = action.steps.filter((step) => (choice.wants === "all" ? step.choice === choice.id : step.place === id));
  // A standing choice is answered many times, and dice are outstanding only since the last answer that stands.
  const since = choice.standing ? here.findLastIndex((step) => live.includes(step)) + 1 : 0;
  return here.slice(since).flatMap((step) => (live.includes(step) ? [] : [step.throws]));
}
