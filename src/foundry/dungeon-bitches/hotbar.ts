import { say } from "../../rules/common/text.ts";
import { MOVE } from "../../rules/dungeon-bitches/move.ts";
import { acceptOnHotbar, ownedItemAt } from "../common/hotbar.ts";
import { warn } from "../common/words.ts";
import { attemptRoll } from "./rolling.ts";

/** Public API: rolls the move with that UUID, as its button on the sheet would. */
export async function rollMove(uuid: string, { options = false }: { options?: boolean } = {}): Promise<void> {
  const found = ownedItemAt(uuid, [MOVE]);
  if (found) await attemptRoll({ actor: found.actor, move: found.item.id ?? "" }, options);
  else warn(say("PRIMROSE.Move.Gone"));
}

export function acceptMovesOnHotbar(): void {
  acceptOnHotbar([MOVE], "rollMove");
}
