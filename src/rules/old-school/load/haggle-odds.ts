import * as v from "valibot";
import { argumentOf, whole } from "../../common/api-arguments.ts";
import { upTo } from "../../common/numbers.ts";

export const HAGGLE_STEP = 5;
export const MAX_DISCOUNT = 50;

/** Every discount that can be declared, in percent. */
export const DISCOUNTS = upTo(MAX_DISCOUNT / HAGGLE_STEP).map((steps) => steps * HAGGLE_STEP);

export const declared = v.picklist(DISCOUNTS, `must be one of ${DISCOUNTS.join(", ")}`);

/** What comes off the roll: 1 for each step beyond the first. */
export function penaltyFor(percent: number): number {
  return percent / HAGGLE_STEP - 1;
}

const terms = v.strictObject({ good: whole(0), bad: whole(0), percent: declared });

/** Public API: the exact chances of the declared discount, and of a surcharge. With no deeds, both are 0. */
export function haggleOdds(given: v.InferInput<typeof terms>): { discount: number; surcharge: number } {
  const { good, bad, percent } = argumentOf("haggleOdds", terms, given);
  const [faces, winning] = [good + bad, Math.max(0, good - penaltyFor(percent))];
  return faces ? { discount: winning / faces, surcharge: (faces - winning) / faces } : { discount: 0, surcharge: 0 };
}
