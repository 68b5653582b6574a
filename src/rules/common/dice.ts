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

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
