import * as v from "valibot";
import { line, wholeNumber } from "../../common/input.ts";
import type { Held } from "../../common/items.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import type { Campaign } from "../../common/world.ts";
import { houseRules, type HouseRules } from "../house-rules.ts";
import { CARRIED_TYPES, carriedBy, isFreshTreasure, type Carried } from "../items.ts";
import { inCopper, moneyInWords, pay, receive } from "../money.ts";
import { useUp } from "../supplies.ts";
import { counted, howMany, notingSpeed, requireBearer, requireCarried } from "./bearer.ts";
import { markupFor, markupInWords } from "./haggling.ts";
import { acquire, discard } from "./transfer.ts";
import { isTreasure } from "./weights.ts";

/** Whatever has a price, but not the treasure and enchanted arms that a GM keeps among her Items. */
function isWare(item: Held<Carried>): boolean {
  return item.system.cost > 0 && !isTreasure(item) && !item.system.bonus;
}

export async function waresOf(campaign: Campaign): Promise<Held<Carried>[]> {
  return carriedBy({ items: await campaign.catalogue(CARRIED_TYPES) }).filter(isWare);
}

/** What one lot costs, in copper, to the nearest. A half rounds up. */
export function priceOf({ cost }: Carried, markup: number, rules: HouseRules): number {
  return Math.round((inCopper(cost, rules) * (100 + markup)) / 100);
}

/**
 * What the merchant pays for that many, in copper: their share of the list price. It is rounded down, and follows a
 * discount on a ware, so that nothing can be bought and sold back at a profit.
 */
export function offerFor(item: Held<Carried>, count: number, markup: number, rules: HouseRules): number {
  const discount = isWare(item) ? Math.min(markup, 0) : 0;
  return Math.floor((priceOf(item.system, discount, rules) * count) / item.system.lot);
}

/** `quoted` is the price that she was shown. Someone may have haggled since, and she never pays more than it. */
const purchase = v.object({ type: line, slug: line, quoted: v.optional(wholeNumber(0, Number.MAX_SAFE_INTEGER)) });

export const buy = defineProcedure(purchase, {
  id: "old-school.buy",

  async start(play, { type, slug, quoted = Infinity }) {
    const [doc, rules] = [requireBearer(play, play.home.uuid), houseRules(play.campaign)];
    const ware = (await waresOf(play.campaign)).find((item) => item.type === type && item.system.slug === slug);
    if (!ware) throw new Refusal("PRIMROSE.Shop.Refused.NotSold");
    const markup = markupFor(play.draft, doc, rules);
    const copper = priceOf(ware.system, markup, rules);
    const values = { name: doc.name, item: counted(ware, ware.system.lot), price: moneyInWords(copper, rules) };
    if (copper > quoted) throw new Refusal("PRIMROSE.Shop.Refused.Dearer", values);

    const key = markup ? "PRIMROSE.Shop.Note.BuysHaggled" : "PRIMROSE.Shop.Note.Buys";
    play.note(say(key, { ...values, terms: markupInWords(markup) }), doc);
    notingSpeed(play, [doc], () => {
      pay(play, doc, copper, rules);
      acquire(play, doc, ware, ware.system.lot);
    });
    return say("PRIMROSE.Shop.Step.Bought");
  },
});

export const sell = defineProcedure(v.object({ item: line, count: howMany }), {
  id: "old-school.sell",

  start(play, { item: id, count }) {
    const [doc, rules] = [requireBearer(play, play.home.uuid), houseRules(play.campaign)];
    const item = requireCarried(doc, id, count);
    const copper = offerFor(item, count, markupFor(play.draft, doc, rules), rules);
    if (!copper) throw new Refusal("PRIMROSE.Shop.Refused.Worthless", { item: item.name });

    const values = { name: doc.name, item: counted(item, count), price: moneyInWords(copper, rules) };
    play.note(say("PRIMROSE.Shop.Note.Sells", values), doc);
    notingSpeed(play, [doc], () => {
      if (count < item.system.quantity) useUp(play, doc, item, count);
      else discard(play, doc, item);
      receive(play, doc, copper, rules, isFreshTreasure(item));
    });
    return say("PRIMROSE.Shop.Step.Sold");
  },
});
