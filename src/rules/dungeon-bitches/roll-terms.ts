import type { Invitation } from "../common/choice.ts";
import type { Cause } from "../common/intents.ts";
import type { Stat } from "./character.ts";

export const ROLL = "dungeon-bitches.roll";
export const ENDURE_PAIN = "endure-pain";

/** A roll that someone else asks of her. She cannot alter these, though she may add what is hers to add. */
export type RollTerms = { move?: string; stat?: Stat; stake?: { amount: number; cause: Cause } };

export function invitationToRoll(terms: RollTerms): Invitation {
  return { procedure: ROLL, terms };
}
