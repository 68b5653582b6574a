/** Time that passes only when a test says so. */
export class Timers {
  now = 0;
  readonly #pending = new Set<{ due: number; call: () => void }>();

  after(milliseconds: number, call: () => void) {
    const timer = { due: this.now + milliseconds, call };
    this.#pending.add(timer);
    return () => void this.#pending.delete(timer);
  }

  /** Fires the next timer that is due by `limit`. With none left, moves on to `limit` and returns false. */
  fireNext(limit: number) {
    const [timer] = [...this.#pending].filter(({ due }) => due <= limit).sort((a, b) => a.due - b.due);
    this.now = timer?.due ?? limit;
    if (!timer) return false;
    this.#pending.delete(timer);
    timer.call();
    return true;
  }
}
