import { upTo } from "./numbers.ts";

export type DiceRequest = {
  count: number;
  sides: number;
  /** Added by the rule itself. It is passed along so that the host's record of the roll shows the same total. */
  bonus?: number;
  /** The GM's alone: never shown with the card. */
  secret?: boolean;
};

/** Rules own no randomness: they are handed their dice. */
export interface Dice {
  roll(request: DiceRequest): Promise<number[]>;
}

/** The exact chance, from 0 to 1, that 2d6 comes to a total that counts. */
export function chanceOnTwoDice(counts: (total: number) => boolean): number {
  const totals = upTo(6).flatMap((first) => upTo(6).map((second) => first + second));
  return totals.filter(counts).length / totals.length;
}
