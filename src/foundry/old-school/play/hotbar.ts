import { say } from "../../../rules/common/text.ts";
import { attack } from "../../../rules/old-school/attack.ts";
import { WEAPON } from "../../../rules/old-school/items.ts";
import { cast, SPELL } from "../../../rules/old-school/spells.ts";
import { acceptOnHotbar, ownedItemAt } from "../../common/hotbar.ts";
import { warn } from "../../common/words.ts";
import { foesOf, sendRoll, targetUuids } from "./sending.ts";

/** Public API: attacks with the weapon that has that UUID, or casts the spell, at her targets. */
export async function useItem(uuid: string): Promise<void> {
  const found = ownedItemAt(uuid, [WEAPON, SPELL]);
  const id = found?.item.id ?? "";
  if (!found) warn(say("PRIMROSE.Attack.Gone"));
  else if (found.item.type === SPELL) await sendRoll(cast, found.actor, { spell: id, targets: targetUuids() });
  else await sendRoll(attack, found.actor, { with: id, targets: foesOf(found.actor) });
}

export function acceptWeaponsOnHotbar(): void {
  acceptOnHotbar([WEAPON, SPELL], "useItem");
}
