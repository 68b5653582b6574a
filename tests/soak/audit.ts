/** Keeps its own books from the writes that the server accepts, and holds the stored world against them. */
import type { WriteRecord } from "../../preview/server/relay.ts";
import type { Order } from "../../src/ledger/orders.ts";
import type { Receipt } from "../../src/ledger/records.ts";
import { Books } from "./books.ts";

type Fate = "waiting" | "refused" | "withdrawn" | "cleared";

interface Asked {
  user: string;
  key: string;
  order: Order;
  fate: Fate;
}

const flagsOf = (data) => data?.flags?.primrose ?? {};

/** The entries of one tray that a write sets or removes, as either version of Foundry spells a removal. */
function trayOf(data, tray: string): [string, object | undefined][] {
  return Object.entries(flagsOf(data)[tray] ?? {}).map(([key, value]) => [
    key.replace(/^-=/, ""),
    typeof value === "string" && value.startsWith("{") ? JSON.parse(value) : undefined,
  ]);
}

export class Audit {
  readonly requests: Asked[] = [];
  /** Each step that has reached its home, by id. */
  readonly applied = new Map<string, Receipt>();
  readonly #books = new Books();
  readonly #receipts = new Map<string, Map<string, Receipt>>();
  readonly #plans = new Map<string, string[]>();
  readonly #deleted = new Set<string>();
  readonly #findings: string[] = [];
  #read: number;

  /** `actors` are as a client has them, with their defaults, once `read` writes have been made. */
  constructor(actors: object[], read: number) {
    for (const actor of actors) this.#books.open(actor);
    this.#read = read;
  }

  follow(writes: WriteRecord[]): void {
    for (const write of writes.slice(this.#read)) {
      if (/^User\.\w+$/.test(write.uuid)) this.#readDesk(write);
      if (/^Actor\.\w+$/.test(write.uuid)) this.#readActor(write);
    }
    this.#read = writes.length;
  }

  /** What is wrong with a world in which all has been served. */
  findings(world): string[] {
    const unfinished = world.users.flatMap((user) =>
      ["requests", "plans"].flatMap((tray) => trayOf(user, tray).map(([key]) => `${user.name} has ${key} in ${tray}`)),
    );
    return [...this.#findings, ...unfinished, ...this.#lost(), ...this.#unbalanced(), ...this.#books.check(world)];
  }

  #readDesk({ uuid, data }: WriteRecord): void {
    for (const [key, plan] of trayOf(data, "plans")) {
      if (plan)
        this.#plans.set(
          key,
          [plan.action.home, ...plan.step.touches].map((ref) => ref.uuid),
        );
    }
    for (const [key, paper] of trayOf(data, "requests")) {
      const asked = this.requests.findLast((each) => each.key === key && each.user === uuid);
      if (paper?.order && asked?.fate !== "waiting") {
        this.requests.push({ user: uuid, key, order: paper.order, fate: "waiting" });
      } else if (asked?.fate === "waiting" && !paper?.order) {
        asked.fate = paper?.refused ? "refused" : "cleared";
      }
    }
  }

  /** She pressed "Take it back", so these may leave her desk unserved. */
  withdrawn(user: string): void {
    for (const asked of this.requests) {
      if (asked.user === user && asked.fate === "cleared" && !this.applied.has(asked.key)) asked.fate = "withdrawn";
    }
  }

  #readActor({ uuid, kind, data }: WriteRecord): void {
    if (kind === "delete") this.#deleted.add(uuid);
    if (kind === "create") this.#books.open(data);
    for (const [, filed] of trayOf(data, "steps")) {
      if (filed?.uuid !== uuid) continue;
      const receipt: Receipt = filed.record;
      const receipts = this.#receipts.get(receipt.id) ?? new Map<string, Receipt>();
      if (receipts.has(uuid)) this.#findings.push(`${nameOf(receipt)} was applied twice to ${uuid}`);
      this.#receipts.set(receipt.id, receipts.set(uuid, receipt));
      if (receipt.action.home.uuid === uuid) this.applied.set(receipt.id, receipt);
      // A moved Item is in the receipts of both.
      this.#books.enter(receipt.changes.filter((change) => change.uuid === uuid));
    }
  }

  #lost(): string[] {
    const unserved = this.requests
      .filter(({ key, order, fate }) => fate === "cleared" && !this.applied.has(key) && !this.#deleted.has(order.home))
      .map(({ order }) => `${JSON.stringify(order)} was neither applied nor refused`);
    const halfDone = [...this.#plans].flatMap(([key, actors]) =>
      actors
        .filter((uuid) => !this.#receipts.get(key)?.has(uuid) && !this.#deleted.has(uuid))
        .map((uuid) => `The planned step ${key} never reached ${uuid}`),
    );
    return [...unserved, ...halfDone];
  }

  /** What is only handed over must add up to nothing, unless one of the two was deleted. */
  #unbalanced(): string[] {
    return [...this.applied].flatMap(([key, receipt]) => {
      if (!HANDING_OVER.includes(receipt.action.procedure)) return [];
      if (this.#plans.get(key)?.some((uuid) => this.#deleted.has(uuid))) return [];
      if (receipt.undoes.some((id) => this.#plans.get(id)?.some((uuid) => this.#deleted.has(uuid)))) return [];
      const changes = [...this.#receipts.get(key)!.values()].flatMap((each) => each.changes);
      const net = changes.reduce((sum, { path, by }) => sum + (/^(coins\.|gold$)/.test(path) ? by : 0), 0);
      return net ? [`${nameOf(receipt)} made ${net} coins`] : [];
    });
  }
}

const HANDING_OVER = ["old-school.giveCoins", "old-school.award", "tarot.passGold"];

const nameOf = ({ id, action }: Receipt) => `The step ${id} of ${action.procedure}`;
