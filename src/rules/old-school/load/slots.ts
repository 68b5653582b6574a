import type { Held } from "../../common/items.ts";
import { sum } from "../../common/numbers.ts";
import { say, type Text } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { delverOf } from "../delver.ts";
import { carriedBy, gearOf, type Carried } from "../items.ts";
import { COINS, purseOf } from "../money.ts";

export const COINS_A_SLOT = 100;
export const RIDER_SLOTS = 12;

/** One thing that she carries, and what it counts for: slots, or its weight in coins. */
export type Burden = { kind: "item" | "coins" | "rider"; name: Text; amount: number; img?: string; item?: string };

export function slotsFor({ slots, bundle }: Carried, quantity: number): number {
  return Math.ceil(quantity / bundle) * slots;
}

export function coinCount(doc: Doc): number {
  const purse = purseOf(doc);
  return sum(COINS.map((coin) => purse[coin]));
}

export function coinBurden(doc: Doc, amount: number): Burden {
  return { kind: "coins", name: say("PRIMROSE.Load.Coins", { count: coinCount(doc) }), amount };
}

export function itemBurden({ _id, name, img }: Held<Carried>, amount: number): Burden {
  return { kind: "item", item: _id, name, img, amount };
}

/** The one bag that widens her block and takes no slot: whichever frees the most. A beast gains nothing by one. */
export function bagOf(doc: Doc): Held<Carried> | undefined {
  const freed = ({ system }: Held<Carried>): number =>
    slotsFor(system, system.quantity) - slotsFor(system, system.quantity - 1);
  const bags = delverOf(doc) ? gearOf(doc).filter(({ system }) => system.use === "bag" && system.quantity > 0) : [];
  return bags.sort((a, b) => freed(b) - freed(a))[0];
}

export function slotBurdens(doc: Doc): Burden[] {
  const bag = bagOf(doc);
  const items = carriedBy(doc).map((item) =>
    itemBurden(item, slotsFor(item.system, item.system.quantity - Number(item._id === bag?._id))),
  );
  return [...items, coinBurden(doc, Math.floor(coinCount(doc) / COINS_A_SLOT))].filter(({ amount }) => amount > 0);
}
