import { test } from "@playwright/test";

/** One frame at 60 Hz, in milliseconds. */
export const FRAME = 1000 / 60;

export interface Row {
  what: string;
  measured: string;
  /** A row without a target is there to explain another. */
  target?: string;
  holds?: boolean;
}

/** `QUICK=1` takes a fifth of the samples, for use while tuning. */
export const repeats = (count: number) => (process.env.QUICK ? Math.ceil(count / 5) : count);

/** Adds a row to the table. One that misses its target says so there, and does not fail the run. */
export function record(row: Row): void {
  test.info().annotations.push({ type: "row", description: JSON.stringify(row) });
}

/** By nearest rank. */
export function percentile(samples: number[], rank: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * rank) / 100) - 1];
}

export const median = (samples: number[]) => percentile(samples, 50);

export const ms = (time: number) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

export const times = (ours: number, other: number) => `${(ours / other).toFixed(2)} x (${ms(ours)} to ${ms(other)})`;
