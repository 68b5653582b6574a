/** Makes loopback as awkward as the internet, repeatably. */
import { createHash } from "node:crypto";
import { setTimeout } from "node:timers/promises";

export interface NetworkConditions {
  /** The least and the most milliseconds that a message takes, each way. */
  delay: [least: number, most: number];
  /** The chance, from 0 to 1, that a write lands and its sender's promise never settles. */
  lostAcks: number;
  seed: number;
}

export const PERFECT_NETWORK: NetworkConditions = { delay: [0, 0], lostAcks: 0, seed: 1 };

/** Runs each delivery after a delay, and never before an earlier one. */
export type Lane = (deliver: () => void) => void;

export class Network {
  readonly #conditions: NetworkConditions;
  // Separate streams, so that which acknowledgements are lost does not depend on how messages interleave.
  readonly #delayChance: () => number;
  readonly #ackChance: () => number;
  #inFlight = 0;

  constructor(conditions: NetworkConditions) {
    this.#conditions = conditions;
    this.#delayChance = seededChance(`delay ${conditions.seed}`);
    this.#ackChance = seededChance(`ack ${conditions.seed}`);
  }

  get isIdle(): boolean {
    return this.#inFlight === 0;
  }

  losesAck(): boolean {
    return this.#ackChance() < this.#conditions.lostAcks;
  }

  openLane(): Lane {
    const [least, most] = this.#conditions.delay;
    let previous: Promise<unknown> = Promise.resolve();
    return (deliver) => {
      const travel = most > 0 ? setTimeout(least + this.#delayChance() * (most - least)) : undefined;
      this.#inFlight += 1;
      previous = Promise.all([previous, travel]).then(() => {
        this.#inFlight -= 1;
        deliver();
      });
    };
  }
}

function seededChance(seed: string): () => number {
  let draws = 0;
  return () => createHash("sha256").update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
}
