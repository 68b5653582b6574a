import type { Dice, DiceRequest } from "../rules/common/dice.ts";
import type { Throw } from "./records.ts";

/** Dice that fall as they already have, and are really rolled only once the record runs out or no longer fits. */
export class Replay implements Dice {
  readonly used: Throw[] = [];
  readonly #record: readonly Throw[];
  readonly #roll: (request: DiceRequest) => Promise<Throw>;

  constructor(record: readonly Throw[], roll: (request: DiceRequest) => Promise<Throw>) {
    this.#record = record;
    this.#roll = roll;
  }

  async roll(request: DiceRequest): Promise<number[]> {
    const next = this.#record[this.used.length];
    const fits = next?.sides === request.sides && next.faces.length === request.count;
    const thrown = fits ? next : await this.#roll(request);
    this.used.push({ ...thrown, secret: request.secret });
    return [...thrown.faces];
  }
}
