import { deskOf } from "./desks.ts";
import type { Host } from "./host.ts";

/** How long work may lie still before a tab concludes that the one which held the claim has closed. */
export const STALL = 3_000;

/** Decides which of one user's tabs writes: the last to put its name on her desk. */
export class TabClaim {
  readonly #host: Host;
  readonly #tab: string;
  #watched = "";
  #cancelTimer: (() => void) | undefined;

  constructor(host: Host) {
    this.#host = host;
    this.#tab = host.randomId();
  }

  get isHeld(): boolean {
    return deskOf(this.#host.seats, this.#host.seats.me).tab === this.#tab;
  }

  /** Whether this tab is the one to serve that user's desk. */
  servesFor(user: string): boolean {
    return this.isHeld && this.#userServes(user);
  }

  take(): void {
    const { seats } = this.#host;
    seats.updateDesk(seats.me, { tab: this.#tab }).catch((error: unknown) => {
      this.#host.report(error);
    });
  }

  /** Takes the claim back if there is work, and nothing that bears on it has moved for a while. */
  wake(): void {
    const { seats } = this.#host;
    const desks = seats.all().filter(({ id }) => this.#userServes(id));
    const work = desks.flatMap(({ desk }) => [...Object.entries(desk.requests), ...Object.entries(desk.plans)]);
    const present = seats.all().flatMap(({ id, connected }) => (connected ? [id] : []));
    const watched = JSON.stringify([work, present]);
    if (watched === this.#watched) return;
    this.#watched = watched;
    this.#cancelTimer?.();
    if (work.length) this.#takeAfter(STALL);
  }

  /** A tab cannot tell a closed holder from stuck work, so it keeps trying, and waits longer after each try. */
  #takeAfter(delay: number): void {
    this.#cancelTimer = this.#host.after(delay, () => {
      const { isHeld } = this;
      if (!isHeld) this.take();
      this.#takeAfter(isHeld ? delay : delay * 2);
    });
  }

  #userServes(user: string): boolean {
    const { seats } = this.#host;
    return (seats.activeGM() ?? user) === seats.me;
  }
}
