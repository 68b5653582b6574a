/** The seats of a soak, as they come and go. */
import { readFileSync } from "node:fs";
import type { Seat, Table } from "../support/fixtures.ts";
import type { Chance } from "./chance.ts";
import { GMS } from "./world.ts";

const MONKEY = readFileSync(new URL("monkey.js", import.meta.url), "utf8");

export class Room {
  readonly table: Table;
  readonly chance: Chance;
  /** The actors as they were at the start, with their defaults. */
  founders: { name: string }[] = [];
  readonly #names: string[];
  /** How often each seat has lost its page. */
  readonly #upsets = new Map<Seat, number>();

  constructor(table: Table, chance: Chance, players: string[]) {
    this.table = table;
    this.chance = chance;
    this.#names = [...GMS, ...players];
  }

  get seats(): Seat[] {
    return this.#names.flatMap((name) => this.table.seats.filter((seat) => seat.name === name));
  }

  /** The writer comes first. */
  get gms(): Seat[] {
    return this.seats.filter(({ name }) => GMS.includes(name));
  }

  get players(): Seat[] {
    return this.seats.filter(({ name }) => !GMS.includes(name));
  }

  get absent(): string[] {
    return this.#names.filter((name) => !this.seats.some((seat) => seat.name === name));
  }

  async admit(name: string): Promise<void> {
    await this.#equip(await this.table.seat(name));
  }

  async reload(seat: Seat): Promise<void> {
    this.#upset(seat);
    await seat.reload();
    await this.#equip(seat);
  }

  async leave(seat: Seat): Promise<void> {
    this.#upset(seat);
    await seat.leave();
  }

  /** Resolves to nothing if her page goes while she is at it. */
  async act(seat: Seat, deed: object): Promise<{ trail: string[]; orders: object[] } | undefined> {
    const upsets = this.#upsets.get(seat);
    try {
      return await seat.page.evaluate((each) => globalThis.monkey.act(each), deed);
    } catch (error) {
      if (this.#upsets.get(seat) === upsets) throw error;
    }
  }

  /** For the screenshots of a failure. */
  async reveal(): Promise<void> {
    await Promise.allSettled(this.seats.map((seat) => seat.run("document.body.style.opacity = ''")));
  }

  /** Her page is laid out as ever and never painted, since painting is half the work of a seat. */
  async #equip(seat: Seat): Promise<void> {
    await seat.page.evaluate(`${MONKEY}; document.body.style.opacity = 0`);
  }

  #upset(seat: Seat): void {
    this.#upsets.set(seat, (this.#upsets.get(seat) ?? 0) + 1);
  }
}
