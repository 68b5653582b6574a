import { stepIdOf, type Order } from "../../../ledger/orders.ts";
import {
  isUnanimous,
  reopened,
  restated,
  usersIn,
  withAgreement,
  withTerm,
  type Proposal,
} from "../../../rules/dungeon-bitches/intimacy/proposal.ts";
import { shareScene } from "../../../rules/dungeon-bitches/intimacy/rules.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { inBackground } from "../../common/words.ts";
import { lacksGM } from "./voices.ts";
import { wire, type Message } from "./wire.ts";

/** The proposer's tab puts everyone's changes in one order, and hands the scene to the ledger once all agree. */
export class Keeper {
  #proposal: Proposal;
  #isCalledOff = false;

  constructor(proposal: Proposal) {
    this.#proposal = proposal;
  }

  get #start(): Order {
    const { id, scene } = this.#proposal;
    const [home = ""] = scene.people;
    return { type: "start", home, action: id, procedure: shareScene.id, input: scene, mode: "public" };
  }

  announce(): void {
    wire.send({ type: "state", proposal: this.#proposal });
  }

  hear(message: Message, sender: string): void {
    const proposal = this.#proposal;
    if (!usersIn(proposal).includes(sender)) return;
    if (message.type === "hello") this.announce();
    if (message.type === "agree") this.#become(withAgreement(proposal, sender, message));
    if (message.type === "set") this.#become(withTerm(ledger().context, proposal, sender, message.term, message.value));
  }

  review(): void {
    this.#become(restated(ledger().context, this.#proposal));
  }

  callOff(): void {
    this.#isCalledOff = true;
    if (this.#proposal.isSealed) ledger().withdraw(game.user.id, stepIdOf(this.#start));
  }

  #become(next: Proposal): void {
    const isDue = !next.isSealed && isUnanimous(next) && !lacksGM(next);
    if (this.#isCalledOff || (next === this.#proposal && !isDue)) return;
    this.#proposal = isDue ? { ...next, isSealed: true } : next;
    this.announce();
    if (isDue) inBackground(this.#handOver());
  }

  async #handOver(): Promise<void> {
    const { status } = await ledger().send(this.#start);
    if (status === "refused") this.#become(reopened(this.#proposal));
  }
}
