import type { Viewer } from "../../rules/common/audience.ts";
import { chooserId, type Answer } from "../../rules/common/choice.ts";
import type { Startable } from "../../rules/common/rulebook.ts";
import type { Ref } from "../../rules/common/world.ts";
import { answerOrder, closeOrder, skipOrder, viewCard } from "../card-view.ts";
import { viewHistory } from "../history-view.ts";
import type { StartOptions } from "../ledger.ts";
import { stepIdOf, type Order, type Request } from "../orders.ts";
import { reply } from "../places.ts";
import type { Outcome } from "../sender.ts";
import { liveSteps } from "../story.ts";
import type { Tab } from "./tab.ts";
import type { Table } from "./table.ts";
import { words } from "./words.ts";

/** Points at an action. */
export type Pointer = { home: string; action: string };

/** `done`, `waiting` or `cancelled`, the reason for a refusal, or `unanswered` if the tab has heard nothing. */
function resultOf(outcome: Outcome | undefined) {
  return outcome?.status === "refused" ? words(outcome.reason) : (outcome?.status ?? "unanswered");
}

/** Someone at one tab, doing what a sheet or a card lets her do. Each deed waits for the table to fall quiet. */
export class User {
  readonly tab: Tab;
  readonly viewer: Viewer;
  readonly #table: Table;

  constructor(table: Table, id: string) {
    this.#table = table;
    this.tab = table.open(id);
    this.viewer = { id, isGM: table.server.state.users[id]!.isGM };
  }

  get told() {
    return this.tab.told.map(words);
  }

  leave() {
    this.#table.close(this.tab);
  }

  async send(order: Order) {
    return resultOf(await this.#table.outcomeOf(this.tab.ledger.send(order)));
  }

  async start<Input>(procedure: Startable<Input>, home: Ref, input: NoInfer<Input>, options: StartOptions = {}) {
    const replyTo = options.replyTo ?? { id: this.tab.randomId(), invitation: undefined };
    const started = this.tab.ledger.start(procedure, home.uuid, input, { ...options, replyTo });
    return { home: home.uuid, action: replyTo.id, result: resultOf(await this.#table.outcomeOf(started)) };
  }

  /** Takes up the invitation that a card holds out to `who`. */
  accept<Input>(at: Pointer, who: Ref, procedure: Startable<Input>, input: NoInfer<Input>) {
    const { action, places } = this.card(at);
    const { place } = places.find(({ place }) => "procedure" in place.choice.next && isFor(place.choosers, who))!;
    const invitation = { home: at.home, action: at.action, place: place.id };
    const { id } = reply(this.tab.ledger.context, action, place);
    return this.start(procedure, who, input, { replyTo: { id, invitation } });
  }

  /** Puts a request straight on her desk, as a client that skips its own checks would. */
  async forge(order: Order, request: Partial<Request> = {}) {
    const paper = JSON.stringify({ order, throws: [], confirmed: false, sent: 0, ...request });
    await this.writeDesk("requests", stepIdOf(order), paper);
  }

  async writeDesk(tray: "requests" | "plans", key: string, paper: string) {
    await this.#table.outcomeOf(this.tab.seats.updateDesk(this.viewer.id, { [tray]: { [key]: paper } }));
  }

  card({ home, action }: Pointer) {
    const { context } = this.tab.ledger;
    const snapshot = this.#table.server.state.cards[action]?.snapshot ?? context.archive.action(home, action)!;
    return viewCard(context, this.viewer, snapshot);
  }

  notes(at: Pointer) {
    return this.card(at).steps.flatMap(({ notes }) => notes.map(words));
  }

  /** The labels of the options that are hers in her own right. */
  options(at: Pointer) {
    const own = this.card(at).places.filter(({ role }) => role === "own");
    return own.flatMap(({ place }) => place.choice.options.map(({ label }) => words(label)));
  }

  history(who: Ref) {
    return viewHistory(this.tab.ledger.context, this.viewer, who.uuid);
  }

  /** The order that the option with this label would send: from her own choice if she has one, or else `who`'s. */
  order(at: Pointer, label: string, values: Answer["values"] = {}, who?: Ref) {
    const { action, places } = this.card(at);
    const offers = places
      .filter(({ place }) => !who || isFor(place.choosers, who))
      .flatMap((view) => view.place.choice.options.map((option) => ({ view, option })))
      .filter(({ option }) => words(option.label) === label);
    const offer = offers.find(({ view }) => view.role === "own") ?? offers[0];
    if (!offer) throw new Error(`The card does not offer "${label}" to ${this.viewer.id}.`);
    return answerOrder(action, offer.view, offer.option.id, values);
  }

  choose(at: Pointer, label: string, values: Answer["values"] = {}, who?: Ref) {
    return this.send(this.order(at, label, values, who));
  }

  /** Skips the first choice that the card is waiting for. */
  skip(at: Pointer) {
    const { action, places } = this.card(at);
    return this.send(skipOrder(action, places.find(({ place }) => !place.choice.standing)!.place));
  }

  close(at: Pointer) {
    return this.send(closeOrder(this.card(at).action));
  }

  /** Undoes one of the steps that stand, by index: the latest unless told. 0 is the whole action. */
  undo(at: Pointer, index = -1) {
    const step = liveSteps(this.card(at).action).at(index)!.id;
    return this.send({ type: "undo", home: at.home, action: at.action, step });
  }
}

function isFor(choosers: Answer["chooser"][], who: Ref) {
  return choosers.some((chooser) => chooserId(chooser) === who.uuid);
}
