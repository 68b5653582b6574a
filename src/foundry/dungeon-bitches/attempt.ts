import type { StartOptions } from "../../ledger/ledger.ts";
import { latestStory } from "../../ledger/recall.ts";
import type { Outcome } from "../../ledger/sender.ts";
import type { ItemData } from "../../rules/common/world.ts";
import type { Stat } from "../../rules/dungeon-bitches/character.ts";
import type { Situation } from "../../rules/dungeon-bitches/edges.ts";
import { findMove, rulesOf } from "../../rules/dungeon-bitches/move.ts";
import type { RollInput } from "../../rules/dungeon-bitches/roll-setup.ts";
import { rollState } from "../../rules/dungeon-bitches/roll-state.ts";
import { ROLL } from "../../rules/dungeon-bitches/roll-terms.ts";
import { roll } from "../../rules/dungeon-bitches/roll.ts";
import { selectedRollMode } from "../common/compat.ts";
import { ledger } from "../common/ledger/connection.ts";
import { docOf } from "../common/ledger/store.ts";

/** A roll that someone has reached for, before any options. */
export interface Attempt {
  actor: Actor.Implementation;
  /** An Item's id or a slug. */
  move?: string;
  stat?: Stat;
  /** What she has already said about her edges. */
  edges?: Record<string, boolean>;
  isDesperate?: boolean;
  replyTo?: StartOptions["replyTo"];
}

export function itemOf({ actor, move }: Attempt): ItemData | undefined {
  return move === undefined ? undefined : findMove(docOf(actor), move);
}

export function situationOf(attempt: Attempt, target?: string): Situation {
  const { context } = ledger();
  const item = itemOf(attempt);
  const { actor, isDesperate } = attempt;
  return {
    world: context.world,
    doc: docOf(actor),
    move: item && rulesOf(item),
    target,
    // Few moves ask, and a sheet works out the odds of every one.
    get previous() {
      const last = latestStory(context, actor.uuid, ROLL);
      return last && rollState(last);
    },
    isDesperate,
  };
}

export function sendRoll({ actor, move, stat, edges, replyTo }: Attempt, input: RollInput): Promise<Outcome> {
  return ledger().start(roll, actor.uuid, { move, stat, edges, ...input }, { mode: selectedRollMode(), replyTo });
}
