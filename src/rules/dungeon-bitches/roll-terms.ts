import type { Invitation, SequelCall } from "../common/choice.ts";
import type { Cause } from "../common/intents.ts";
import type { Text } from "../common/text.ts";
import type { Stat } from "./character.ts";

export const ROLL = "dungeon-bitches.roll";
export const ENDURE_PAIN = "endure-pain";
export const LASH_OUT = "lash-out";

/** Something that is about to make her helpless. A spell names its entry on the caster, which ends if she gets free. */
export type Threat = { what: Text; spell?: { caster: string; entry: string } };

/** `then` is what an attack from another game brings to whoever takes its Hurt. */
export type Stake = { amount: number; cause: Cause; then?: SequelCall };

/** A roll that someone else asks of her. She cannot alter these, though she may add what is hers to add. */
export type RollTerms = {
  move?: string;
  stat?: Stat;
  stake?: Stake;
  /** This is her Desperate Hope, so the move is hers to pick. */
  threat?: Threat;
};

export function invitationToRoll(terms: RollTerms): Invitation {
  return { procedure: ROLL, terms };
}
