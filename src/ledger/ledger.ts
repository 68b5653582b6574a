import type { RollMode } from "../rules/common/audience.ts";
import { gameNightOn, type GameNight } from "../rules/common/game-night.ts";
import type { Note } from "../rules/common/parts.ts";
import type { Rulebook, Startable } from "../rules/common/rulebook.ts";
import { TABLE, type Doc, type World } from "../rules/common/world.ts";
import { Archive } from "./archive.ts";
import type { Context } from "./context.ts";
import type { OpenPlan } from "./desks.ts";
import type { Host, SlotWrites } from "./host.ts";
import type { Order, OrderOf } from "./orders.ts";
import type { Author } from "./records.ts";
import { Sender, type Outcome } from "./sender.ts";
import { TabClaim } from "./tab-claim.ts";
import { Watch } from "./watch.ts";
import { Writer } from "./writer.ts";

export interface StartOptions {
  mode?: RollMode;
  /** The invitation being taken up, and the id that its reply must have. */
  replyTo?: { id: string; invitation: OrderOf<"start">["invitation"] };
}

/** Every card and line of history asks for it, so the directory is searched for the Table only until it is found. */
function gameNightIn(world: World): () => GameNight {
  let table: Doc | undefined;
  return () => {
    table = (table && world.read(table.uuid)) ?? world.actors().find(({ type }) => type === TABLE);
    return gameNightOn(table);
  };
}

/** One tab's way into the ledger. docs/architecture.md describes the protocol. */
export class Ledger {
  readonly context: Context;
  readonly #host: Host;
  readonly #archive: Archive;
  readonly #watch: Watch;
  readonly #claim: TabClaim;
  readonly #writer: Writer;
  readonly #sender: Sender;

  constructor(host: Host, rulebook: Rulebook) {
    const archive = new Archive(host.store);
    const gameNight = gameNightIn(host.store);
    const context = { world: host.store, campaign: host.campaign, archive, seats: host.seats, rulebook, gameNight };
    const [watch, claim] = [new Watch(host), new TabClaim(host)];
    this.context = context;
    this.#host = host;
    this.#archive = archive;
    this.#watch = watch;
    this.#claim = claim;
    this.#writer = new Writer({ host, context, archive, watch, claim });
    this.#sender = new Sender(host, context, watch);
  }

  /** Whether this is the one of its user's tabs that writes. */
  get isWritingTab(): boolean {
    return this.#claim.isHeld;
  }

  /** Takes this tab's place at the table, and picks up whatever was left waiting or unfinished. */
  open(): void {
    this.#claim.take();
    this.wake();
  }

  wake(): void {
    this.#sender.wake();
    this.#watch.wake();
    this.#claim.wake();
    this.#writer.wake();
  }

  send(order: Order): Promise<Outcome> {
    return this.#sender.send(order);
  }

  async start<Input>(
    procedure: Startable<Input>,
    home: string,
    input: NoInfer<Input>,
    { mode = "public", replyTo }: StartOptions = {},
  ): Promise<Outcome & { action: string }> {
    const action = replyTo?.id ?? this.#host.randomId();
    const order = { home, action, procedure: procedure.id, input, mode, invitation: replyTo?.invitation };
    return { ...(await this.send({ type: "start", ...order })), action };
  }

  /** Takes back a request that is still waiting. */
  withdraw(user: string, key: string): void {
    this.#sender.withdraw(user, key);
  }

  /** The GM's way out of a step that cannot finish: it ends without the writes that keep failing, and names them. */
  giveUp({ seat, key, plan }: OpenPlan): Promise<unknown> {
    return this.#host.seats.updateDesk(seat.id, { plans: { [key]: JSON.stringify({ ...plan, givenUp: true }) } });
  }

  /** The slots that put a hand edit in an actor's history, to be written along with the edit itself. */
  recordEdit(uuid: string, by: Author, notes: Note[]): SlotWrites {
    return this.#archive.file(uuid, { edits: { id: this.#host.randomId(), by, at: this.#writer.stamp(), notes } });
  }
}
