import type { Held } from "../../rules/common/items.ts";
import { GOOD, goodsAmong, type Good } from "../../rules/seas/good.ts";
import { campaign } from "../common/ledger/campaign.ts";
import { ofEverything } from "../common/ledger/news.ts";
import { byName } from "../common/words.ts";

let goods: Promise<Held<Good>[]> | undefined;

/** Every good in the compendia and the world, by name. A sheet redraws often, so they are fetched only when they change. */
export function everyGood(): Promise<Held<Good>[]> {
  return (goods ??= campaign.catalogue([GOOD]).then((items) => goodsAmong({ items }).sort(byName)));
}

export function watchGoods(): void {
  const forget = ({ type, parent }: Item.Implementation): void => {
    if (type !== GOOD || parent) return;
    goods = undefined;
    ofEverything();
  };
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) Hooks.on(hook, forget);
}
