import { sum } from "../../../rules/common/numbers.ts";
import { say } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { canBear } from "../../../rules/old-school/load/bearer.ts";
import { inCopper, moneyInWords, purseOf, worthOf } from "../../../rules/old-school/money.ts";
import { MAX_LOT } from "../../../rules/seas/cargo.ts";
import { soundGoods } from "../../../rules/seas/good.ts";
import { costOf, trade, type Order } from "../../../rules/seas/port.ts";
import { shipIn, STORES } from "../../../rules/seas/ship.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { accepted, prompt, type Entries } from "../../common/windows/prompt.ts";
import { rulesInForce } from "../../old-school/settings.ts";
import { ownCrew } from "./own-crew.ts";

function countIn(entries: Entries | undefined, name: string): number {
  return Math.max(0, Math.floor(entries?.number(name) ?? 0) || 0);
}

export function askToTrade(doc: Doc): Promise<unknown> {
  const [ship, rules] = [shipIn(doc), rulesInForce()];
  if (!ship) return Promise.resolve();
  const money = (copper: number): ReturnType<typeof moneyInWords> => moneyInWords(copper, rules);
  const wares = soundGoods(doc, game.time.worldTime).filter(({ system }) => system.worth);
  const payers = [doc, ...ownCrew(doc).filter(canBear)].map((payer) => ({
    uuid: payer.uuid,
    label: say("PRIMROSE.Port.Purse", { name: payer.name, worth: money(worthOf(purseOf(payer))) }),
  }));
  const orderIn = (entries?: Entries): Order => Object.fromEntries(STORES.map((id) => [id, countIn(entries, id)]));

  return prompt({
    title: "PRIMROSE.Port.Open",
    template: "systems/primrose/templates/seas/ship/port.hbs",
    width: 440,
    context: (entries) => ({
      limit: MAX_LOT,
      payers,
      stores: STORES.map((id) => ({
        id,
        name: say(`PRIMROSE.Field.${id}`),
        terms: say("PRIMROSE.Port.Terms", { price: money(inCopper(ship.prices[id], rules)), held: ship[id] }),
      })),
      wares: wares.map(({ _id: id, name, system: { worth, quantity } }) => ({
        ...{ id, name, quantity },
        terms: say("PRIMROSE.Port.Terms", { price: money(inCopper(worth, rules)), held: quantity }),
      })),
      cost: money(costOf(ship, orderIn(entries), rules)),
      takings: money(sum(wares.map(({ _id, system }) => inCopper(system.worth * countIn(entries, _id), rules)))),
    }),
    submit(entries) {
      const sell = Object.fromEntries(wares.map(({ _id }) => [_id, countIn(entries, _id)]));
      return accepted(ledger().start(trade, entries.text("payer"), { buy: orderIn(entries), sell }));
    },
  });
}
