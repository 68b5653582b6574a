import { actorAt } from "./ledger/actors.ts";
import { inBackground } from "./words.ts";

export interface Owned {
  actor: Actor.Implementation;
  item: Item.Implementation;
}

/** An Item of one of those types, on an actor in the world. */
export function ownedItemAt(uuid: unknown, types: readonly string[]): Owned | undefined {
  const [owner = "", id = ""] = String(uuid).split(".Item.");
  const actor = actorAt(owner);
  const item = actor?.items.get(id);
  return actor && item && types.includes(item.type) ? { actor, item } : undefined;
}

async function putOnHotbar({ uuid, name, img }: Item.Implementation, call: string, slot: number): Promise<void> {
  const command = `game.primrose.${call}(${JSON.stringify(uuid)});`;
  const macro =
    game.macros.find((existing) => existing.command === command && existing.isOwner) ??
    (await Macro.implementation.create({ name, img, type: "script", scope: "global", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** An Item of those types that is dropped on the hotbar becomes a macro, which hands its UUID to that API function. */
export function acceptOnHotbar(types: readonly string[], call: string): void {
  Hooks.on("hotbarDrop", (_bar, data, slot) => {
    const found = "uuid" in data ? ownedItemAt(data.uuid, types) : undefined;
    if (!found) return true;
    // Foundry must hear the answer at once, so the macro is made afterwards.
    inBackground(putOnHotbar(found.item, call, slot));
    return false;
  });
}
