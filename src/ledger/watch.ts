import type { Host } from "./host.ts";

/** How long a write may go unseen before it counts as failed. */
export const WRITE_TIMEOUT = 10_000;

/** Waits on what the world shows rather than on acknowledgements, which can be lost or can lie. */
export class Watch {
  readonly #host: Host;
  readonly #checks = new Set<() => void>();

  constructor(host: Host) {
    this.#host = host;
  }

  wake(): void {
    for (const check of [...this.#checks]) check();
  }

  /** Resolves to whether `holds` came true in time. `sooner` ends the wait early, and passes on its failure. */
  until(holds: () => boolean, sooner?: Promise<unknown>): Promise<boolean> {
    return new Promise((resolve, reject) => {
      const stop = (): void => {
        cancelTimer();
        this.#checks.delete(check);
      };
      const settle = (): void => {
        stop();
        resolve(holds());
      };
      const check = (): void => {
        if (holds()) settle();
      };
      const cancelTimer = this.#host.after(WRITE_TIMEOUT, settle);
      this.#checks.add(check);
      sooner?.then(settle, (error: unknown) => {
        stop();
        if (holds()) resolve(true);
        else reject(new Error("A write was rejected.", { cause: error }));
      });
      check();
    });
  }
}
