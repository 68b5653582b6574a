import { addGear, moveGear, passGear } from "../../../rules/tarot/adventurers/packing.ts";
import { CARRIED_AT, GEAR } from "../../../rules/tarot/items.ts";
import type { Drop } from "../../common/feature.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { itemData } from "../../common/ledger/store.ts";
import { dataOf, isElement } from "../../common/windows/controls.ts";

/** Gear from an actor in the world moves, where Foundry would copy it. From anywhere else, it is added. */
export function dropGear({
  actor,
  dropped,
  event: { target },
}: Drop<Item.Implementation>): Promise<unknown> | undefined {
  if (dropped.type !== GEAR || actor.pack) return undefined;
  const [item, from] = [itemData(dropped), dropped.parent];
  const at = CARRIED_AT.find((place) => isElement(target) && place === dataOf(target, "place"));
  if (!from || from.pack) return ledger().start(addGear, actor.uuid, { item, at });
  if (from.uuid !== actor.uuid) return ledger().start(passGear, from.uuid, { item: item._id, to: actor.uuid, at });
  return at && at !== item.system.at ? ledger().start(moveGear, actor.uuid, { item: item._id, at }) : Promise.resolve();
}
