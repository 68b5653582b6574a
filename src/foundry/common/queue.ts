/** How long a write whose answer was lost may hold up the next. */
const PATIENCE_MS = 5000;

/** Runs work one piece at a time, so that each read-and-write sees the one before it. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  run(work: () => Promise<unknown>): Promise<unknown> {
    const turn = this.#last;
    const done = turn.then(work);
    const givenUp = turn.then(() => new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)));
    // A failure is the caller's to report, and must not stop the rest.
    this.#last = Promise.race([Promise.allSettled([done]), givenUp]);
    return done;
  }
}
