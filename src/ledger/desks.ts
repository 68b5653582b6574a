import * as v from "valibot";
import { isJsonObject } from "../rules/common/json.ts";
import { checked } from "../rules/common/rulebook.ts";
import { Refusal, type Phrase } from "../rules/common/text.ts";
import { parseSlot } from "./archive.ts";
import type { Context } from "./context.ts";
import type { Seat, Seats } from "./host.ts";
import { MAX_REQUEST, requestSchema, stepIdOf, type Request } from "./orders.ts";
import { PLAN_OUTLINE } from "./outlines.ts";
import type { Plan } from "./records.ts";
import { remembering } from "./remembering.ts";
import { withinRights } from "./rights.ts";

/** What lies under one key of a desk's requests: a request, the writer's refusal of it, or something unreadable. */
export type Paper = { key: string; seat: Seat } & (
  { type: "request"; request: Request } | { type: "refusal"; reason: Phrase } | { type: "malformed"; reason: Phrase }
);

export type PendingRequest = Extract<Paper, { type: "request" }>;

export interface OpenPlan {
  key: string;
  /** Whose desk it lies on. It is finished with her rights. */
  seat: Seat;
  plan: Plan;
}

const readRequest = remembering((raw): { request: Request } | { reason: Phrase } => {
  const value = parseSlot(raw);
  if (isJsonObject(value) && isJsonObject(value.refused)) return { reason: value.refused as Phrase };
  return { request: checked(requestSchema, value) };
});

const readPlan = remembering((raw) => {
  const plan = parseSlot(raw);
  return v.is(PLAN_OUTLINE, plan) ? (plan as unknown as Plan) : undefined;
});

function readPaper(seat: Seat, key: string, raw: unknown): Paper {
  try {
    if (typeof raw === "string" && raw.length > MAX_REQUEST) throw new Refusal("PRIMROSE.Refused.TooLarge");
    const read = readRequest(raw);
    if ("reason" in read) return { key, seat, type: "refusal", ...read };
    const { request } = read;
    if (stepIdOf(request.order) !== key) throw new Refusal("PRIMROSE.Refused.WrongKey");
    return { key, seat, type: "request", request };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { key, seat, type: "malformed", reason: error.reason };
  }
}

export function papers(seats: Seats): Paper[] {
  return seats
    .all()
    .flatMap((seat) => Object.entries(seat.desk.requests).map(([key, raw]) => readPaper(seat, key, raw)));
}

/** Oldest first. */
export function pendingRequests(seats: Seats): PendingRequest[] {
  return papers(seats)
    .filter((paper) => paper.type === "request")
    .sort((a, b) => a.request.sent - b.request.sent);
}

export function openPlans(seats: Seats): OpenPlan[] {
  return seats.all().flatMap((seat) =>
    Object.entries(seat.desk.plans).flatMap(([key, raw]) => {
      const plan = readPlan(raw);
      return plan?.step.id === key ? [{ key, seat, plan }] : [];
    }),
  );
}

/** The unfinished steps that an action must wait for. A plan that reaches past its author's rights holds up nobody. */
export function plansAhead({ seats, world }: Context, { home, action }: { home: string; action: string }): OpenPlan[] {
  return openPlans(seats)
    .filter(({ plan }) => plan.action.id === action && plan.action.home.uuid === home)
    .filter(({ seat, plan }) => withinRights(seats, seat, plan, (uuid) => !!world.read(uuid)));
}

export function deskOf(seats: Seats, user: string): Seat["desk"] {
  return seats.all().find(({ id }) => id === user)?.desk ?? { requests: {}, plans: {}, tab: undefined };
}

/** Records that unfinished work still needs, and that must not age out. */
export function pinnedIds(seats: Seats): Set<string> {
  return new Set([
    ...openPlans(seats).flatMap(({ key, plan }) => [key, plan.action.id]),
    ...pendingRequests(seats).flatMap(({ key, request: { order } }) => [
      key,
      order.action,
      ...(order.type === "start" && order.invitation ? [order.invitation.action] : []),
    ]),
  ]);
}
