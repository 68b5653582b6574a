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

  /** Takes the claim back, once for each pile of work, if nothing on the desks has moved for a while. */
  wake(): void {
    const desks = this.#host.seats.all().filter(({ id }) => this.#userServes(id));
    const work = desks.flatMap(({ desk }) => [...Object.keys(desk.requests), ...Object.keys(desk.plans)]).join();
    if (work === this.#watched) return;
    this.#watched = work;
    this.#cancelTimer?.();
    if (!work) return;
    this.#cancelTimer = this.#host.after(STALL, () => {
      if (!this.isHeld) this.take();
    });
  }

  #userServes(user: string): boolean {
    const { seats } = this.#host;
    return (seats.activeGM() ?? user) === seats.me;
  }
}
