import { deskOf } from "./desks.ts";
import type { Host } from "./host.ts";

/** How long work may lie still before a tab concludes that the one which held the claim has closed. */
export const STALL = 3_000;

/** Decides which of one user's tabs writes: the last to put its name on her desk. */
export class TabClaim {
  readonly #host: Host;
  readonly #tab: string;
  readonly #claimants = new Set<string | undefined>();
  #watched = "";
  #isClaiming = false;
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
    if (this.#isClaiming && this.isHeld) {
      this.#isClaiming = false;
      this.#cancelTimer?.();
    }
    const desks = seats.all().filter(({ id }) => this.#userServes(id));
    const work = desks.flatMap(({ desk }) => [...Object.entries(desk.requests), ...Object.entries(desk.plans)]);
    const present = seats.all().flatMap(({ id, connected }) => (connected ? [id] : []));
    // Only a tab not seen before restarts the wait, or two open tabs would pass stuck work to and fro for ever.
    this.#claimants.add(deskOf(seats, seats.me).tab);
    const watched = JSON.stringify([work, present, this.#claimants.size]);
    if (watched === this.#watched) return;
    this.#watched = watched;
    this.#cancelTimer?.();
    if (work.length) this.#takeAfterStall();
  }

  #takeAfterStall(): void {
    this.#cancelTimer = this.#host.after(STALL, () => {
      if (this.isHeld) return;
      this.take();
      // That write can fail like any other, so it is repeated until it is seen to land.
      this.#isClaiming = true;
      this.#takeAfterStall();
    });
  }

  #userServes(user: string): boolean {
    const { seats } = this.#host;
    return (seats.activeGM() ?? user) === seats.me;
  }
}
