import * as v from "valibot";
import { argumentOf, whole } from "../../common/api-arguments.ts";
import { SCORE_RANGE } from "../abilities.ts";

/** How fast a load lets someone go, from the numbers alone. */

export const FULL_SPEED = 12;
export const INCHES_A_BLOCK = 3;
export const FEET_AN_INCH = 10;

/** With this many blocks filled she cannot move. With one fewer she is overloaded. */
export const LAST_BLOCK = 5;

export const BLOCK = { plain: 4, strengthOver: 14, bag: 2, beast: 12 };

/** Rooms a turn, or hexes a day. Each is a whole number of sixths. */
export type Rates = { careful: number; quick: number };

export type Speed = Rates & {
  inches: number;
  /** `overloaded` still drags along. `stuck` does not move, and its rates are 0. */
  state: "moving" | "overloaded" | "stuck";
};

const RATES: [inches: number, Rates][] = [
  [12, { careful: 2, quick: 3 }],
  [9, { careful: 1, quick: 2 }],
  [6, { careful: 1 / 2, quick: 1 }],
];
const SLOWEST: Rates = { careful: 1 / 3, quick: 1 / 2 };

export const STUCK: Speed = { inches: 0, careful: 0, quick: 0, state: "stuck" };

export function speedAt(inches: number): Speed {
  const rates = RATES.find(([least]) => inches >= least)?.[1] ?? SLOWEST;
  return { inches, ...rates, state: inches > 0 ? "moving" : "overloaded" };
}

export function speedWith(slots: number, block: number): Speed {
  const filled = Math.floor(slots / block);
  return filled >= LAST_BLOCK ? STUCK : speedAt(FULL_SPEED - INCHES_A_BLOCK * filled);
}

const carrier = v.strictObject({
  slots: whole(0),
  strength: v.optional(whole(SCORE_RANGE.min, SCORE_RANGE.max), 10),
  bag: v.optional(v.boolean(), false),
  beast: v.optional(v.boolean(), false),
  cart: v.optional(v.boolean(), false),
});

export type Carrier = v.InferInput<typeof carrier>;

export function blockOf({ strength = 0, bag, beast, cart }: Omit<Carrier, "slots">): number {
  if (beast) return BLOCK.beast * (cart ? 2 : 1);
  return BLOCK.plain + Math.max(0, strength - BLOCK.strengthOver) + (bag ? BLOCK.bag : 0);
}

/** Public API: the block and the speed of someone who carries that many slots. */
export function movement(given: Carrier): Rates & { block: number; inches: number } {
  const { slots, ...who } = argumentOf("movement", carrier, given);
  if (who.cart && !who.beast) throw new Error("movement was given a cart, but no beast to draw it.");
  const block = blockOf(who);
  const { inches, careful, quick } = speedWith(slots, block);
  return { block, inches, careful, quick };
}
