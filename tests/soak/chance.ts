import { createHash } from "node:crypto";

/** Choices that follow from a seed. */
export class Chance {
  readonly #seed: number;
  readonly #bags = new Map<readonly unknown[], unknown[]>();
  #draws = 0;

  constructor(seed: number) {
    this.#seed = seed;
  }

  below(limit: number): number {
    return createHash("sha256").update(`${this.#seed} ${this.#draws++}`).digest().readUInt32BE() % limit;
  }

  pick<T>(list: readonly T[]): T {
    return list[this.below(list.length)];
  }

  /** As from a bag that is refilled only when it is empty, so that even a short run meets everything. */
  draw<T>(list: readonly T[]): T {
    if (!this.#bags.get(list)?.length) this.#bags.set(list, [...list]);
    const bag = this.#bags.get(list) as T[];
    return bag.splice(this.below(bag.length), 1)[0];
  }
}
