import { checked } from "../rules/common/rulebook.ts";
import { Refusal, say, type Phrase } from "../rules/common/text.ts";
import type { Context } from "./context.ts";
import { deskOf, papers, plansAhead } from "./desks.ts";
import type { Host } from "./host.ts";
import { MAX_REQUEST, requestSchema, stepIdOf, type Order } from "./orders.ts";
import { Planner } from "./planner.ts";
import type { Plan } from "./records.ts";
import { mayWriteAlone } from "./rights.ts";
import type { Watch } from "./watch.ts";

export type Outcome = { status: "done" | "waiting" | "cancelled" } | { status: "refused"; reason: Phrase };

/** The asking side: tries an order out, leaves it on this user's desk, and reports what became of it. */
export class Sender {
  readonly #host: Host;
  readonly #context: Context;
  readonly #watch: Watch;
  readonly #underWay = new Map<string, Promise<Outcome>>();
  /** Refusals on this user's desk that she has been told of. */
  readonly #told = new Set<string>();
  /** Refusals of the orders that are under way. */
  readonly #refused = new Map<string, Phrase>();

  constructor(host: Host, context: Context, watch: Watch) {
    this.#host = host;
    this.#context = context;
    this.#watch = watch;
  }

  send(order: Order): Promise<Outcome> {
    const key = stepIdOf(order);
    const outcome = this.#underWay.get(key) ?? this.#send(key, order).finally(() => this.#underWay.delete(key));
    this.#underWay.set(key, outcome);
    return outcome;
  }

  /** Passes on the writer's refusals, even of what she asked before she last logged in, and clears them. */
  wake(): void {
    const { seats } = this.#host;
    const refusals = papers(seats).flatMap((paper) =>
      paper.seat.id === seats.me && paper.type === "refusal" ? [paper] : [],
    );
    for (const key of this.#told) {
      if (!refusals.some((paper) => paper.key === key)) this.#told.delete(key);
    }
    for (const { key, reason } of refusals) {
      if (this.#told.has(key)) continue;
      this.#told.add(key);
      if (this.#underWay.has(key)) this.#refused.set(key, reason);
      this.#host.tell(reason);
      this.withdraw(seats.me, key);
    }
  }

  withdraw(user: string, key: string): void {
    this.#host.seats.updateDesk(user, { requests: { [key]: null } }).catch((error: unknown) => {
      this.#host.report(error);
    });
  }

  async #send(key: string, order: Order): Promise<Outcome> {
    try {
      return await this.#tryAndPost(key, order);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#host.tell(error.reason);
      return { status: "refused", reason: error.reason };
    } finally {
      this.#refused.delete(key);
    }
  }

  async #tryAndPost(key: string, order: Order): Promise<Outcome> {
    const host = this.#host;
    const { seats } = host;
    const isDone = (): boolean => this.#context.archive.isApplied(order, key);
    const me = seats.all().find(({ id }) => id === seats.me);
    if (isDone()) return { status: "done" };
    if (!me) throw new Error("This user is not in the world.");

    // A dry run: it rolls her dice on her own client, and refuses at once what the writer would refuse later.
    const blank = checked(requestSchema, { order, throws: [], confirmed: false, sent: host.now() });
    const { plan, warnings, throws } = await new Planner(this.#context, me, blank, (dice) => host.roll(dice)).plan();
    if (warnings.length && !(await host.confirm(warnings))) return { status: "cancelled" };
    const request = JSON.stringify({ ...blank, throws, confirmed: warnings.length > 0 });
    if (request.length > MAX_REQUEST) throw new Refusal("PRIMROSE.Refused.TooLarge");

    const isSettled = (): boolean => isDone() || this.#refused.has(key);
    await this.#post(key, request, isSettled);
    await this.#watch.until(() => isSettled() || this.#needsAbsentGM(plan));

    const reason = this.#refused.get(key);
    if (reason) return { status: "refused", reason };
    if (isDone()) return { status: "done" };
    host.tell(say(this.#needsAbsentGM(plan) ? "PRIMROSE.Waiting.ForGM" : "PRIMROSE.Waiting.ForWriter"));
    return { status: "waiting" };
  }

  async #post(key: string, request: string, isSettled: () => boolean): Promise<void> {
    const { seats } = this.#host;
    const isPosted = (): boolean => isSettled() || deskOf(seats, seats.me).requests[key] === request;
    this.#refused.delete(key);
    try {
      if (await this.#watch.until(isPosted, seats.updateDesk(seats.me, { requests: { [key]: request } }))) return;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.#host.report(error);
    }
    throw new Refusal("PRIMROSE.Refused.NotSent");
  }

  #needsAbsentGM(plan: Plan): boolean {
    const { seats, store } = this.#host;
    if (seats.activeGM()) return false;
    const ahead = plansAhead(this.#context, { home: plan.action.home.uuid, action: plan.action.id });
    const isBlocked = ahead.some(({ seat }) => seat.id !== seats.me);
    return isBlocked || !mayWriteAlone(seats, seats.me, plan, (uuid) => !!store.read(uuid));
  }
}
