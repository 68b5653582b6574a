import type { Dice, DiceRequest } from "../rules/common/dice.ts";
import type { Throw } from "./records.ts";

/** Dice that fall as they already have, and are really rolled only when no record has such a throw left. */
export class Replay implements Dice {
  readonly used: Throw[] = [];
  readonly #records: readonly Throw[][];
  readonly #roll: (request: DiceRequest) => Promise<Throw>;

  /** Each record is the throws of one earlier try at the step. The first that has an answer gives it. */
  constructor(records: readonly Throw[][], roll: (request: DiceRequest) => Promise<Throw>) {
    this.#records = records;
    this.#roll = roll;
  }

  async roll(request: DiceRequest): Promise<number[]> {
    const fits = ({ sides, faces }: Throw): boolean => sides === request.sides && faces.length === request.count;
    const index = this.used.filter(fits).length;
    const [recorded] = this.#records.flatMap((record) => record.filter(fits)[index] ?? []);
    const thrown = recorded ?? (await this.#roll(request));
    this.used.push({ ...thrown, secret: request.secret });
    return [...thrown.faces];
  }
}
