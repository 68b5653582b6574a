/** Plays rounds in which several seats act at once, and now and then something goes wrong. */
import type { Seat } from "../support/fixtures.ts";
import { Audit } from "./audit.ts";
import { HAUNTS, type Haunt } from "./haunts.ts";
import { MISHAPS } from "./mishaps.ts";
import type { Room } from "./room.ts";

const SUBJECTS = Object.keys(HAUNTS);
/** A bag of their own, since a voyage or a night out moves only when a GM moves it. */
const GM_SUBJECTS = [...SUBJECTS];
const MISHAP_NAMES = Object.keys(MISHAPS);
const KINDS = Object.entries({ start: 11, answer: 6, undo: 2, dismiss: 1 }).flatMap(([kind, weight]) =>
  Array<string>(weight).fill(kind),
);
const AT_ONCE = 3;
/** Rounds in a row that send nothing, after which the table counts as stuck. */
const MOST_IDLE = 100;

export class Soak {
  readonly audit: Audit;
  readonly log: string[] = [];
  readonly mishaps: Record<string, number> = {};
  readonly #room: Room;
  /** Where each seat is, and how many more things she will do there. */
  readonly #stays = new Map<Seat, { haunt: Haunt; left: number }>();

  constructor(room: Room) {
    this.#room = room;
    this.audit = new Audit(room.founders, room.table.writes.length);
  }

  /** An action is a request that reaches the server. `mishapEvery` is counted in actions too. */
  async play(actions: number, mishapEvery: number): Promise<void> {
    const [room, { requests }] = [this.#room, this.audit];
    for (let struck = 0, idle = 0; requests.length < actions;) {
      const before = requests.length;
      const isDue = before >= (struck + 0.5) * mishapEvery;
      if (isDue) struck++;
      await this.#round(isDue ? room.chance.draw(MISHAP_NAMES) : undefined);
      this.audit.follow(room.table.writes);
      if (room.table.problems.unexpected.length) throw new Error(room.table.problems.unexpected.join("\n"));
      idle = requests.length > before ? 0 : idle + 1;
      if (idle > MOST_IDLE) throw new Error("Nobody can do anything.");
      if (room.absent.length && !room.chance.below(4)) await this.#readmit(room.chance.pick(room.absent));
    }
    for (const name of room.absent) await this.#readmit(name);
  }

  async #readmit(name: string): Promise<void> {
    this.log.push(`${name} comes back`);
    await this.#room.admit(name);
  }

  async #round(mishap: string | undefined): Promise<void> {
    const room = this.#room;
    const { chance, gms, players } = room;
    // Clearing the chat or deleting an actor takes a GM.
    if (mishap && !gms.length) await this.#readmit(chance.pick(room.absent));
    const acting = new Set(
      Array.from({ length: AT_ONCE }, (_, turn) => chance.pick(turn || !gms.length ? players : gms)),
    );
    const underWay = Promise.all([...acting].map((seat) => this.#act(seat)));
    const [, outcome] = await Promise.all([
      underWay,
      mishap &&
        MISHAPS[mishap](
          room,
          underWay.catch(() => {}),
        ),
    ]);
    if (outcome) this.#count(mishap, outcome);
  }

  #count(mishap: string, detail?: string): void {
    this.mishaps[mishap] = (this.mishaps[mishap] ?? 0) + 1;
    if (detail) this.log.push(`${mishap}: ${detail}`);
  }

  #nextHaunt(seat: Seat): { haunt: Haunt; stays: boolean } {
    const { chance, gms } = this.#room;
    const stay = this.#stays.get(seat);
    if (stay && stay.left-- > 0) return { haunt: stay.haunt, stays: true };
    const isGM = gms.includes(seat);
    const open = HAUNTS[chance.draw(isGM ? GM_SUBJECTS : SUBJECTS)].filter(({ gmOnly }) => isGM || !gmOnly);
    const own = open.filter(({ gmOnly }) => gmOnly);
    const haunt = chance.pick(own.length && chance.below(5) ? own : open);
    this.#stays.set(seat, { haunt, left: haunt.buttons.length ? chance.below(4) : 0 });
    return { haunt, stays: false };
  }

  async #act(seat: Seat): Promise<void> {
    const { chance, table } = this.#room;
    const [kind, twice, seed] = [chance.draw(KINDS), !chance.below(5), chance.below(2 ** 32)];
    const began = Date.now();
    const done = await this.#room.act(seat, { kind, twice, seed, ...(kind === "start" && this.#nextHaunt(seat)) });
    const { trail = ["cut off"], orders = [] } = done ?? {};
    const sent = orders.map(({ type, procedure }) => procedure ?? type);
    this.log.push(
      `${seat.name}, ${kind}${twice ? " twice" : ""}: ${trail.join(" > ")} => ${sent.join(", ") || "nothing"} (${Date.now() - began} ms)`,
    );
    if (new Set(sent).size < sent.length) throw new Error(`One press sent ${JSON.stringify(orders)}`);
    if (!orders.length) this.#stays.delete(seat);
    else if (twice) this.#count("double click");
    if (trail.includes("withdraw") || (!done && kind === "dismiss")) {
      await table.settled();
      this.audit.follow(table.writes);
      this.audit.withdrawn(`User.${table.world.users.find(({ name }) => name === seat.name)._id}`);
    }
  }
}
