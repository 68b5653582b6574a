import { isFieldChange } from "../rules/common/changes.ts";
import { MAX_LINE } from "../rules/common/input.ts";
import { rangeIn } from "../rules/common/rulebook.ts";
import { Refusal, say, type Phrase } from "../rules/common/text.ts";
import type { Archive } from "./archive.ts";
import type { Context } from "./context.ts";
import {
  deskOf,
  openPlans,
  papers,
  pendingRequests,
  pinnedIds,
  plansAhead,
  type OpenPlan,
  type PendingRequest,
} from "./desks.ts";
import { Executor, Relieved } from "./executor.ts";
import type { DeskUpdate, Host, Seat, Store } from "./host.ts";
import { Planner } from "./planner.ts";
import type { Plan } from "./records.ts";
import { mayWriteAlone, withinRights } from "./rights.ts";
import type { TabClaim } from "./tab-claim.ts";
import type { Watch } from "./watch.ts";

const FIRST_RETRY = 2_000;
const SLOWEST_RETRY = 60_000;

export interface WriterParts {
  host: Host;
  context: Context;
  archive: Archive;
  watch: Watch;
  claim: TabClaim;
}

function isOneWrite({ action, step, card }: Plan): boolean {
  return (
    !card && step.changes.every((change) => isFieldChange(change) && !change.within && change.uuid === action.home.uuid)
  );
}

/** A start may bring a whole Item from the asker's client. One that storage rejects would never finish. */
function refuseUnstorable(store: Store, { step }: Plan): void {
  for (const change of step.type === "start" ? step.changes : []) {
    const problem = change.op === "createItem" && store.problemWith(change.item);
    if (problem) throw new Refusal("PRIMROSE.Refused.BadInput", { field: "item", problem: problem.slice(0, MAX_LINE) });
  }
}

/** The one queue. It runs in every tab, and acts only in the active GM's, or with no GM in a player's for her own steps. */
export class Writer {
  readonly #parts: WriterParts;
  /** Jobs that failed, by desk and key: how long each last waited, and whether it still is waiting. */
  readonly #setbacks = new Map<string, { delay: number; resting: boolean }>();
  #running = false;
  #woken = false;
  #lastStamp = 0;

  constructor(parts: WriterParts) {
    this.#parts = parts;
  }

  wake(): void {
    this.#woken = true;
    if (!this.#running) void this.#drain();
  }

  /** This tab's clock, made to run forwards and to fall after the last game night, whoever's clock ended that. */
  stamp(): number {
    const { host, context } = this.#parts;
    return (this.#lastStamp = Math.max(host.now(), this.#lastStamp + 1, context.gameNight().until + 1));
  }

  async #drain(): Promise<void> {
    this.#running = true;
    // Let the host finish announcing the change that woke us before making another.
    await Promise.resolve();
    while (this.#woken) {
      this.#woken = false;
      await this.#pass();
    }
    this.#running = false;
  }

  async #pass(): Promise<void> {
    const { seats } = this.#parts.host;
    for (const open of openPlans(seats)) {
      await this.#attempt(open, open.plan.givenUp ? "givenUp" : "plan", () => this.#resume(open));
    }
    for (const paper of papers(seats)) {
      if (paper.type === "malformed") await this.#attempt(paper, "request", () => this.#refuse(paper, paper.reason));
    }
    for (const pending of pendingRequests(seats)) await this.#attempt(pending, "request", () => this.#serve(pending));
  }

  /** A job that fails rests for longer each time, and never holds up the others. */
  async #attempt({ seat, key }: { seat: Seat; key: string }, kind: string, job: () => Promise<void>): Promise<void> {
    const { host, claim } = this.#parts;
    const id = `${kind} ${seat.id} ${key}`;
    const setback = this.#setbacks.get(id);
    if (!claim.servesFor(seat.id) || setback?.resting) return;
    try {
      await job();
      this.#setbacks.delete(id);
    } catch (error) {
      if (error instanceof Relieved) return;
      if (!setback) host.report(error);
      const next = { delay: Math.min(setback ? setback.delay * 2 : FIRST_RETRY, SLOWEST_RETRY), resting: true };
      this.#setbacks.set(id, next);
      host.after(next.delay, () => {
        next.resting = false;
        this.wake();
      });
    }
  }

  async #resume({ seat, key, plan }: OpenPlan): Promise<void> {
    const { seats } = this.#parts.host;
    if (!(key in deskOf(seats, seat.id).plans) || !this.#mayWrite(seat, plan)) return;
    // A plan that reaches past its author's rights is thrown away unwritten.
    if (withinRights(seats, seat, plan, this.#exists)) await this.#execute(plan, seat);
    if (plan.givenUp) await this.#abandonRequests(plan, seat);
    await this.#remove(seat, "plans", key);
  }

  /** A step that was given up without reaching its home would otherwise be planned again from its request. */
  async #abandonRequests({ action, step }: Plan, holder: Seat): Promise<void> {
    const { host, archive } = this.#parts;
    if (archive.receipt(action.home.uuid, step.id)) return;
    for (const pending of pendingRequests(host.seats)) {
      const isHersToEnd = holder.isGM || pending.seat.id === holder.id;
      if (pending.key === step.id && isHersToEnd) await this.#refuse(pending, say("PRIMROSE.Refused.GivenUp"));
    }
  }

  async #serve(pending: PendingRequest): Promise<void> {
    const { host, context, archive } = this.#parts;
    const { seat, key, request } = pending;
    const { order } = request;
    if (deskOf(host.seats, seat.id).requests[key] !== seat.desk.requests[key]) return;
    if (plansAhead(context, order).length) return;

    if (!archive.isApplied(order, key)) {
      const plan = await this.#plan(pending);
      if (!plan || !this.#mayWrite(seat, plan)) return;
      await this.#carryOut(plan, seat);
    }
    await this.#remove(seat, "requests", key);
  }

  async #plan(pending: PendingRequest): Promise<Plan | undefined> {
    const { host, context } = this.#parts;
    const { seat, request } = pending;
    try {
      const { plan, warnings } = await new Planner(context, seat, request, (dice) => host.roll(dice)).plan();
      const [warning] = warnings;
      if (warning && !request.confirmed) throw new Refusal("PRIMROSE.Refused.Unconfirmed", { warning });
      refuseUnstorable(host.store, plan);
      return { ...plan, step: { ...plan.step, at: this.stamp() } };
    } catch (error) {
      if (!(error instanceof Refusal)) host.report(error);
      await this.#refuse(pending, error instanceof Refusal ? error.reason : say("PRIMROSE.Refused.Fault"));
      return undefined;
    }
  }

  /** Plan, then write: whoever writes next can finish a step that is cut off. */
  async #carryOut(plan: Plan, asker: Seat): Promise<void> {
    const { seats } = this.#parts.host;
    const key = plan.step.id;
    const me = seats.all().find(({ id }) => id === seats.me) ?? asker;
    if (isOneWrite(plan)) return this.#execute(plan, me);
    await this.#write(
      asker.id,
      () => seats.updateDesk(me.id, { plans: { [key]: JSON.stringify(plan) } }),
      () => key in deskOf(seats, me.id).plans,
    );
    await this.#execute(plan, me);
    await this.#clearAway(me, asker, key);
  }

  /** The plan and its request go in one write, though they may lie on two desks. */
  #clearAway(holder: Seat, asker: Seat, key: string): Promise<void> {
    const { seats } = this.#parts.host;
    const updates: Record<string, DeskUpdate> = { [holder.id]: { plans: { [key]: null } } };
    if (key in deskOf(seats, asker.id).requests)
      updates[asker.id] = { ...updates[asker.id], requests: { [key]: null } };
    return this.#write(
      holder.id,
      () => seats.updateDesks(updates),
      () => !(key in deskOf(seats, holder.id).plans),
    );
  }

  #execute(plan: Plan, holder: Seat): Promise<void> {
    const { host, context, archive } = this.#parts;
    const write = (send: () => Promise<unknown>, landed: () => boolean): Promise<void> => {
      if (!this.#mayWrite(holder, plan)) throw new Relieved();
      return this.#write(holder.id, send, landed);
    };
    const pinned = (): Set<string> => pinnedIds(host.seats);
    const tools = { store: host.store, archive, rangeOf: rangeIn(context.rulebook), pinned, write };
    // Only a GM may post in another's name, and only in that of a user who still exists.
    const speaksFor = holder.isGM && host.seats.all().some(({ id }) => id === plan.step.by.id);
    return new Executor(tools, plan, speaksFor ? plan.step.by.id : holder.id).run();
  }

  #refuse({ seat, key }: { seat: Seat; key: string }, reason: Phrase): Promise<void> {
    const { seats } = this.#parts.host;
    const refused = seat.desk.requests[key];
    return this.#write(
      seat.id,
      () => seats.updateDesk(seat.id, { requests: { [key]: JSON.stringify({ refused: reason }) } }),
      () => deskOf(seats, seat.id).requests[key] !== refused,
    );
  }

  #remove(seat: Seat, tray: "requests" | "plans", key: string): Promise<void> {
    const { seats } = this.#parts.host;
    return this.#write(
      seat.id,
      () => seats.updateDesk(seat.id, { [tray]: { [key]: null } }),
      () => !(key in deskOf(seats, seat.id)[tray]),
    );
  }

  async #write(forUser: string, send: () => Promise<unknown>, landed: () => boolean): Promise<void> {
    const { claim, watch } = this.#parts;
    if (landed()) return;
    if (!claim.servesFor(forUser)) throw new Relieved();
    if (!(await watch.until(landed, send()))) throw new Error("A write did not land.");
  }

  #mayWrite(seat: Seat, plan: Plan): boolean {
    const { seats } = this.#parts.host;
    return seats.activeGM() === seats.me || mayWriteAlone(seats, seat.id, plan, this.#exists);
  }

  readonly #exists = (uuid: string): boolean => !!this.#parts.host.store.read(uuid);
}
