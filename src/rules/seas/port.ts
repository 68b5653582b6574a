import * as v from "valibot";
import { announce, describeAnnouncement } from "../common/announcement.ts";
import { line, wholeNumber } from "../common/input.ts";
import { sum } from "../common/numbers.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { listOf, Refusal, say } from "../common/text.ts";
import { houseRules, type HouseRules } from "../old-school/house-rules.ts";
import { canBear } from "../old-school/load/bearer.ts";
import { inCopper, moneyInWords, pay, receive } from "../old-school/money.ts";
import { MAX_LOT, noteOverload, requireSound } from "./cargo.ts";
import { homeVessel } from "./crew.ts";
import { record } from "./log.ts";
import { STORES, type Ship, type Store } from "./ship.ts";
import { addStores, lotInWords, storesInWords, unstow } from "./stow.ts";

export type Order = Partial<Record<Store, number>>;

/** In copper. */
export function costOf({ prices }: Ship, order: Order, rules: HouseRules): number {
  return sum(STORES.map((store) => inCopper(prices[store] * (order[store] ?? 0), rules)));
}

const count = wholeNumber(0, MAX_LOT);

/** `sell` is by a stack's id. */
const dealings = v.object({
  buy: v.optional(v.record(v.picklist(STORES), count), {}),
  sell: v.optional(v.record(line, count), {}),
});

/** Goods are sold first, into the vessel's purse, as treasure. Stores are then paid for by the step's home. */
export const trade = defineProcedure(dealings, {
  id: "seas.trade",

  start(play, { buy, sell }) {
    const [payer, { doc, ship }, rules] = [play.require(play.home.uuid), homeVessel(play), houseRules(play.campaign)];
    if (!ship.inPort) throw new Refusal("PRIMROSE.Port.Refused.AtSea", { name: doc.name });
    const sales = Object.entries(sell).filter(([, wanted]) => wanted > 0);
    const bought = STORES.filter((store) => buy[store]);
    if (!sales.length && !bought.length) throw new Refusal("PRIMROSE.Port.Refused.Nothing");

    for (const [id, wanted] of sales) {
      const item = requireSound(play, doc, id);
      const { quantity, worth } = item.system;
      if (wanted > quantity) {
        throw new Refusal("PRIMROSE.Gear.Refused.TooFew", { name: doc.name, item: item.name, quantity });
      }
      if (!worth) throw new Refusal("PRIMROSE.Port.Refused.Worthless", { name: item.name });
      const copper = inCopper(worth * unstow(play, doc, item, wanted), rules);
      receive(play, doc, copper, rules, true);
      record(
        play,
        doc,
        say("PRIMROSE.Port.Sold", { lot: lotInWords(item, wanted), price: moneyInWords(copper, rules) }),
      );
    }
    if (bought.length) {
      if (!canBear(payer)) throw new Refusal("PRIMROSE.Gear.Refused.NoBearer", { name: payer.name });
      const copper = costOf(ship, buy, rules);
      pay(play, payer, copper, rules);
      const stores = listOf(bought.map((store) => storesInWords(store, addStores(play, doc, store, buy[store] ?? 0))));
      record(play, doc, say("PRIMROSE.Port.Bought", { name: payer.name, stores, price: moneyInWords(copper, rules) }));
      noteOverload(play, doc);
    }
    return announce(play, say("PRIMROSE.Port.Title"), "systems/primrose/icons/anchor.svg", doc.name);
  },

  describe: describeAnnouncement,
});
