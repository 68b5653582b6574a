import { say } from "../../rules/common/text.ts";
import { MOVE } from "../../rules/dungeon-bitches/move.ts";
import { actorAt } from "../common/ledger/actors.ts";
import { inBackground, warn } from "../common/words.ts";
import { attemptRoll } from "./rolling.ts";

function moveAt(uuid: unknown): { actor: Actor.Implementation; item: Item.Implementation } | undefined {
  const [owner = "", id = ""] = String(uuid).split(".Item.");
  const actor = actorAt(owner);
  const item = actor?.items.get(id);
  return actor && item?.type === MOVE ? { actor, item } : undefined;
}

/** Public API: rolls the move with that UUID, as its button on the sheet would. */
export async function rollMove(uuid: string, { options = false }: { options?: boolean } = {}): Promise<void> {
  const found = moveAt(uuid);
  if (found) await attemptRoll({ actor: found.actor, move: found.item.id ?? "" }, options);
  else warn(say("PRIMROSE.Move.Gone"));
}

async function putOnHotbar({ uuid, name, img }: Item.Implementation, slot: number): Promise<void> {
  const command = `game.primrose.rollMove(${JSON.stringify(uuid)});`;
  const macro =
    game.macros.find((existing) => existing.command === command && existing.isOwner) ??
    (await Macro.implementation.create({ name, img, type: "script", scope: "global", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function acceptMovesOnHotbar(): void {
  Hooks.on("hotbarDrop", (_bar, data, slot) => {
    const found = "uuid" in data ? moveAt(data.uuid) : undefined;
    if (!found) return true;
    // Foundry must hear the answer at once, so the macro is made afterwards.
    inBackground(putOnHotbar(found.item, slot));
    return false;
  });
}
