import { maySee, type Viewer } from "../rules/common/audience.ts";
import { chooserId, isInvitation, type Choice, type Chooser } from "../rules/common/choice.ts";
import type { Part } from "../rules/common/parts.ts";
import type { Text } from "../rules/common/text.ts";
import type { Ref } from "../rules/common/world.ts";
import type { Context } from "./context.ts";
import { pendingRequests, plansAhead, type OpenPlan, type PendingRequest } from "./desks.ts";
import type { OrderOf } from "./orders.ts";
import { askedPlaces, hasLapsed, openPlaces, replies, type Place } from "./places.ts";
import type { Action, Step } from "./records.ts";
import { mayAnswer, plays, undoRefusal } from "./rights.ts";
import { closeAttempt, isClosed, isUndone, liveSteps, storyOf, withDependants } from "./story.ts";

export interface PlaceView {
  place: Place;
  /** `own`: hers to answer. `proxy`: she is a GM and may answer for its player. `watch`: someone else's. */
  role: "own" | "proxy" | "watch";
  /** Whom she would answer as. */
  chooser: Chooser;
  /** An answer that has been sent and not yet applied. */
  sent?: PendingRequest;
}

export interface StepView {
  label?: Text;
  notes: Text[];
  /** Absent when she may not undo it. */
  undo?: OrderOf<"undo">;
}

/** One action as one viewer may see it. */
export interface CardView {
  action: Action;
  /**
   * `lapsed`: it was still waiting when its game night ended.
   * `lost`: its home is gone or has forgotten it, so only the card's own snapshot is left.
   */
  state: "open" | "settled" | "closed" | "lapsed" | "undone" | "unfinished" | "lost";
  parts: Part[];
  steps: StepView[];
  places: PlaceView[];
  /** Actions started in reply to this one. A private one has no title. */
  replies: { home: Ref; title: Text | undefined }[];
  unfinished?: OpenPlan;
  /** Undos and closings that have been sent and not yet applied. */
  waiting: PendingRequest[];
  undo?: OrderOf<"undo">;
  close?: OrderOf<"close">;
}

export function undoOrder(context: Context, viewer: Viewer, action: Action, step: Step): OrderOf<"undo"> | undefined {
  if (undoRefusal(context, viewer, withDependants(action, step))) return undefined;
  return { type: "undo", home: action.home.uuid, action: action.id, step: step.id };
}

export function closeOrder(action: Action): OrderOf<"close"> {
  return { type: "close", home: action.home.uuid, action: action.id, attempt: closeAttempt(action) };
}

export function isAwaited({ choice }: { choice: Choice }): boolean {
  return !choice.standing;
}

function viewPlace(context: Context, viewer: Viewer, place: Place, pending: PendingRequest[]): PlaceView {
  const { seats } = context;
  const own = place.choosers.find((chooser) => plays(seats, viewer, chooser));
  const proxy = place.choosers.find((chooser) => mayAnswer(seats, viewer, place.choice, chooser));
  const sent = pending.find(({ request: { order } }) => {
    if (order.type === "start") return isInvitation(place.choice.next) && order.invitation?.place === place.id;
    return "place" in order && order.place === place.id && order.attempt === place.attempt;
  });
  const role = own ? "own" : proxy ? "proxy" : "watch";
  return { place, role, chooser: own ?? proxy ?? place.choosers[0] ?? "gm", sent };
}

function stateOf(context: Context, action: Action, places: Place[]): CardView["state"] {
  if (isUndone(action)) return "undone";
  if (isClosed(action)) return "closed";
  if (hasLapsed(context, action) && askedPlaces(context, action).some(isAwaited)) return "lapsed";
  return places.some(isAwaited) ? "open" : "settled";
}

/** The card is drawn from the action's home. The snapshot serves only until the home is written, or after it is gone. */
export function viewCard(context: Context, viewer: Viewer, snapshot: Action): CardView {
  const stored = context.archive.action(snapshot.home.uuid, snapshot.id);
  const action = stored ?? snapshot;
  const unfinished = plansAhead(context, { home: action.home.uuid, action: action.id }).find(
    ({ key }) => !action.steps.some(({ id }) => stored && id === key),
  );
  const pending = pendingRequests(context.seats).filter(({ request: { order } }) =>
    [order.action, order.type === "start" && order.invitation?.action].includes(action.id),
  );

  const live = liveSteps(action);
  const [start] = live;
  const places = stored || unfinished ? openPlaces(context, action) : [];
  const state = unfinished ? "unfinished" : stored ? stateOf(context, action, places) : "lost";
  const procedure = context.rulebook.procedures.find(({ id }) => id === action.procedure);
  const parts = procedure?.describe?.(storyOf(start ? live : action.steps.slice(0, 1)), context.world) ?? [];
  const undo = (step: Step): OrderOf<"undo"> | undefined => stored && undoOrder(context, viewer, action, step);
  const viewStep = (step: Step): StepView => ({
    label: step.label,
    notes: step.notes.filter((note) => maySee(viewer, note)).map(({ text }) => text),
    undo: step === start ? undefined : undo(step),
  });
  const inviting = live.flatMap(({ asks }) => asks).filter((choice) => maySee(viewer, choice));

  return {
    action,
    state,
    parts: parts.filter((part) => maySee(viewer, part)),
    steps: live.map(viewStep).filter(({ label, notes }) => label ?? notes.length),
    places: places
      .filter(({ choice }) => maySee(viewer, choice))
      .map((place) => viewPlace(context, viewer, place, pending))
      .filter(({ place, role }) => isAwaited(place) || role !== "watch"),
    replies: replies(context, action, inviting).map(({ home, title, audience }) => ({
      home,
      title: maySee(viewer, { audience }) ? title : undefined,
    })),
    unfinished,
    waiting: pending.filter(({ request: { order } }) => order.type === "undo" || order.type === "close"),
    undo: start && undo(start),
    close: viewer.isGM && places.length ? closeOrder(action) : undefined,
  };
}

export function answerOrder(
  action: Action,
  { place, chooser }: PlaceView,
  option: string,
  values: OrderOf<"answer">["values"] = {},
): OrderOf<"answer"> {
  return { ...skipOrder(action, place), type: "answer", chooser: chooserId(chooser), option, values };
}

export function skipOrder(action: Action, place: Place): OrderOf<"skip"> {
  return { type: "skip", home: action.home.uuid, action: action.id, place: place.id, attempt: place.attempt };
}
