import { say, type Text } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import type { HouseRules } from "../../../rules/old-school/house-rules.ts";
import { MAX_QUANTITY } from "../../../rules/old-school/load/bearer.ts";
import { isContainer } from "../../../rules/old-school/load/containers.ts";
import { loadOf } from "../../../rules/old-school/load/pace.ts";
import { coinCount, COINS_A_SLOT } from "../../../rules/old-school/load/slots.ts";
import { COINS, moneyInWords, purseOf, worthOf, type Coin } from "../../../rules/old-school/money.ts";
import { monsterOf } from "../../../rules/old-school/monster.ts";
import { store } from "../../common/ledger/store.ts";
import { blocksContext } from "./blocks.ts";
import { gaugeContext } from "./gauge.ts";
import { GearRows } from "./gear-rows.ts";

export function coinName(coin: Coin, { silverStandard }: HouseRules): Text {
  return say(coin === "sp" && silverStandard ? "PRIMROSE.Money.Shillings" : `PRIMROSE.Money.Coin.${coin}`);
}

/** What the `primrose-gear` partial reads. */
export function gearContext(live: Doc, rules: HouseRules): object {
  // A sheet's `items` are gathered afresh at each reading.
  const doc = { ...live };
  const [load, purse] = [loadOf(store, doc, rules), purseOf(doc)];
  const unit = rules.loadMode === "slots" ? "slots" : "coins";
  return {
    blocks: load?.unit === "slots" && blocksContext(doc, load, rules),
    gauge: load?.unit === "coins" && gaugeContext(doc, load, rules),
    isBeast: !!monsterOf(doc)?.burden,
    canShop: !monsterOf(doc),
    canPack: doc.items.some(isContainer),
    coins: COINS.map((id) => ({ id, name: coinName(id, rules), count: purse[id] })),
    hasCoins: coinCount(doc) > 0,
    worth: moneyInWords(worthOf(purse), rules),
    coinHint: say(`PRIMROSE.Gear.CoinHint.${unit}`, { count: coinCount(doc), each: COINS_A_SLOT }),
    bulkTitle: say(`PRIMROSE.Gear.BulkTitle.${unit}`),
    rows: new GearRows(doc, rules).inside(),
    maxQuantity: MAX_QUANTITY,
  };
}
