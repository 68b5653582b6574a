import { answerOrder, closeOrder, skipOrder } from "../../ledger/card-view.ts";
import type { Order } from "../../ledger/orders.ts";
import { Planner } from "../../ledger/planner.ts";
import { reply } from "../../ledger/places.ts";
import type { Plan } from "../../ledger/records.ts";
import type { Pointer, User } from "../../ledger/testing/user.ts";
import { isInvitation } from "../common/choice.ts";
import type { Procedure } from "../common/rulebook.ts";
import { Refusal } from "../common/text.ts";
import { rulebook } from "../rulebook.ts";
import type { OneWorld } from "./one-world.ts";
import { Sampler } from "./samples.ts";

/** An order that the writer would accept, and what it would do. */
export type Legal = { user: User; order: Order; plan: Plan };

const TRIES = 100;
const MOST_ANSWERS = 4;

/** Where most of a subject's procedures start. */
const USUAL_HOMES = {
  "dungeon-bitches": ["bitch"],
  "old-school": ["delver", "party"],
  seas: ["ship", "delver"],
  tarot: ["adventurer"],
  pubcrawl: ["adventurer", "table"],
};

/** Many others need these to have been started. */
const OPENING = ["pubcrawl.layOutInns", "pubcrawl.startNight", "tarot.beginChallenge", "old-school.hire"];

export const asSent = <T>(value: T): T => JSON.parse(JSON.stringify({ value })).value;

/** Finds legal orders for any procedure by trying made-up ones, so that a new procedure needs no test of its own. */
export class RandomPlay {
  /** Every refusal that a try has met. */
  readonly refusals: Refusal["reason"][] = [];
  readonly #world: OneWorld;

  constructor(world: OneWorld) {
    this.#world = world;
  }

  pick<T>(list: readonly T[]): T {
    return list[this.#world.table.random(list.length)];
  }

  /** Nothing if it is refused. Any other error is the rule's fault, and is thrown. */
  async judge(user: User, order: Order): Promise<Legal | undefined> {
    const { context } = user.tab.ledger;
    const seat = context.seats.all().find(({ id }) => id === user.viewer.id);
    const request = asSent({ order, throws: [], confirmed: true, sent: 0 });
    try {
      const { plan } = await new Planner(context, seat, request, (dice) => user.tab.roll(dice)).plan();
      return { user, order: request.order, plan };
    } catch (error) {
      if (!(error instanceof Refusal)) throw new Error(`A rule threw on ${JSON.stringify(order)}`, { cause: error });
      this.refusals.push(error.reason);
    }
  }

  /** On any home, by its player if it has one and the procedure allows. */
  attempt(procedure: Procedure, uuid?: string): { user: User; order: Order } {
    const { table, gm, ann } = this.#world;
    const actors = Object.values(table.server.state.actors);
    const likely = actors.filter(({ doc }) => USUAL_HOMES[procedure.id.split(".")[0]]?.includes(doc.type));
    const { doc, owners } =
      table.server.state.actors[uuid] ?? this.pick(likely.length && table.random(4) ? likely : actors);
    const player = this.#world[this.pick(owners)] ?? (procedure.openTable && doc.type === "table" ? ann : gm);
    const input = new Sampler(table, doc).sample(procedure.input);
    const order = {
      type: "start",
      home: doc.uuid,
      action: table.nextId(),
      procedure: procedure.id,
      input,
      mode: "public",
    };
    return { user: procedure.gmOnly ? gm : player, order };
  }

  async start(procedure: Procedure, home?: string, more = {}): Promise<Legal | undefined> {
    for (let tries = 0; tries < TRIES; tries++) {
      const { user, order } = this.attempt(procedure, home);
      const legal = await this.judge(user, { ...order, ...more });
      if (legal) return legal;
    }
  }

  /** Answers its card for a while, and then perhaps skips, closes or undoes. Each order is sent before the next is found. */
  async *followUps(at: Pointer): AsyncGenerator<Legal> {
    const { table, gm } = this.#world;
    const isThere = () => !!gm.tab.ledger.context.archive.action(at.home, at.action);
    for (let answers = 0; answers < MOST_ANSWERS && isThere() && table.random(8); answers++) {
      const legal = await this.#answer(at);
      if (legal) yield legal;
    }
    if (!isThere()) return;
    const { action, places, undo } = gm.card(at);
    const skips = places.filter(({ place }) => !place.choice.standing).map(({ place }) => skipOrder(action, place));
    const order = skips[0] ?? this.pick([places.length && closeOrder(action), undo, undefined, undefined]);
    const legal = order && (await this.judge(gm, order));
    if (legal) yield legal;
  }

  async #answer(at: Pointer): Promise<Legal | undefined> {
    const { table, gm, ann, bo } = this.#world;
    const own = (user: User) => user.card(at).places.flatMap((view) => (view.role === "own" ? [{ user, view }] : []));
    const { user, view } = this.pick([gm, ann, bo].flatMap(own)) ?? {};
    if (!view) return undefined;
    const [{ action }, { place }] = [user.card(at), view];
    const { next, options, fields = [] } = place.choice;
    if (isInvitation(next)) {
      const invited = rulebook.procedures.find(({ id }) => id === next.procedure);
      const { id } = reply(user.tab.ledger.context, action, place);
      return this.start(invited, view.chooser.uuid, { action: id, invitation: { ...at, place: place.id } });
    }
    const anyActor = () => this.pick(Object.keys(table.server.state.actors));
    const filled = { text: () => "Something", checkbox: () => !table.random(2), actor: anyActor };
    const values = fields.map((field) => [
      field.id,
      field.options ? this.pick(field.options).id : filled[field.type](),
    ]);
    return this.judge(user, answerOrder(action, view, this.pick(options).id, Object.fromEntries(values)));
  }

  /** Each procedure once, in an order from the seed, with what follows it. */
  async *everything(): AsyncGenerator<Legal> {
    const left = [...rulebook.procedures];
    const shuffled = rulebook.procedures.map(() => left.splice(this.#world.table.random(left.length), 1)[0]);
    const opening = OPENING.map((first) => rulebook.procedures.find(({ id }) => id === first));
    for (const procedure of [...opening, ...shuffled]) {
      const legal = await this.start(procedure);
      if (!legal) continue;
      yield legal;
      yield* this.followUps({ home: legal.order.home, action: legal.order.action });
    }
  }
}
