import { isJsonObject } from "../../rules/common/json.ts";
import { countedCoinOf, purseOf } from "../../rules/old-school/money.ts";
import { docOf } from "../common/ledger/store.ts";

/** Coins that are taken away by hand take their count along, or the next that she finds would seem to have given XP. */
export function trimCountedCoin(actor: Actor.Implementation, changes: object): void {
  const coins: unknown = foundry.utils.getProperty(changes, "system.coins");
  if (!isJsonObject(coins) || foundry.utils.hasProperty(changes, "flags.primrose")) return;
  const doc = docOf(actor);
  const left = countedCoinOf({ system: { ...doc.system, coins: { ...purseOf(doc), ...coins } } });
  if (left < countedCoinOf(doc)) foundry.utils.setProperty(changes, "system.countedCoin", Math.max(0, left));
}
