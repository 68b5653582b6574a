import type { Held } from "../../common/items.ts";
import { sum } from "../../common/numbers.ts";
import type { DelverClass } from "../class.ts";
import type { HouseRules } from "../house-rules.ts";
import { armourOf, gearOf, mayWear, mayWield, weaponsOf, type Carried } from "../items.ts";
import { COINS_A_SLOT, slotsFor } from "../load/slots.ts";
import { COINS, countedOut, inCopper } from "../money.ts";
import { findIn } from "./catalogue.ts";
import { ESSENTIALS, MAIN_WEAPON, PRIORITIES, type Want } from "./priorities.ts";

/** With a bag, this is the most that the weakest delver carries at 9". */
export const MAX_PACK_SLOTS = 11;

/** Its sums are in copper, and its Items are as she will hold them. `slots` counts the change, and not the bag. */
export type Pack = { items: Held<Carried>[]; price: number; change: number; slots: number };

type Standard = Pick<HouseRules, "silverStandard">;
type Goods = Held<Carried>[];

const isBag = (item: Held<Carried>): boolean => gearOf({ items: [item] })[0]?.system.use === "bag";

/** In copper. Ammunition and the like are priced by the lot. */
export function priceOf({ system }: Held<Carried>, rules: Standard): number {
  return inCopper((system.cost * system.quantity) / system.lot, rules);
}

function bought(item: Held<Carried>, lots: number): Held<Carried> {
  const equipped = isBag(item) || !gearOf({ items: [item] }).length;
  return { ...item, system: { ...item.system, quantity: lots * item.system.lot, equipped, container: "" } };
}

/** A weapon comes with its ammunition. Nothing, if the catalogue lacks any of it. */
function goodsFor({ goods }: Want, equipment: Goods): Goods | undefined {
  const arms = weaponsOf({ items: equipment }).filter(({ system }) => Object.hasOwn(goods, system.slug));
  const shot = arms.flatMap(({ system }): [string, number][] => (system.ammunition ? [[system.ammunition, 1]] : []));
  const found = [...Object.entries(goods), ...shot].map(([slug, lots]) => {
    const item = findIn(equipment, slug);
    return item && bought(item, lots);
  });
  return found.every((item) => !!item) ? found : undefined;
}

/** Her class must allow it all, and a shield is no use beside a two-handed weapon, unless that is a bow. */
function suits(role: DelverClass, items: Goods): boolean {
  const [weapons, armour] = [weaponsOf({ items }), armourOf({ items })];
  const hasShield = armour.some(({ system }) => system.kind === "shield");
  return (
    weapons.every(({ system }) => mayWield(role, system) && !(hasShield && system.melee && system.twoHanded)) &&
    armour.every(({ system }) => mayWear(role, system))
  );
}

/** For a class that may not use the first weapon of the one that it is like: the cheapest that it may, melee first. */
function standInWeapon(role: DelverClass, equipment: Goods): Want[] {
  return weaponsOf({ items: equipment })
    .filter(({ system }) => mayWield(role, system) && !system.spent && system.lot === 1 && system.cost > 0)
    .toSorted(({ system: a }, { system: b }) => Number(b.melee) - Number(a.melee) || a.cost - b.cost)
    .slice(0, 1)
    .map(({ system }) => ({ need: MAIN_WEAPON, goods: { [system.slug]: 1 } }));
}

function wantsOf(role: DelverClass, equipment: Goods): Want[] | undefined {
  const [first, ...rest] = PRIORITIES.get(role.like || role.slug) ?? [];
  if (!first) return undefined;
  const arms = goodsFor(first, equipment);
  return [...ESSENTIALS, ...(arms && suits(role, arms) ? [first] : standInWeapon(role, equipment)), ...rest];
}

function packOf(items: Goods, money: number, rules: Standard): Pack {
  const price = sum(items.map((item) => priceOf(item, rules)));
  const purse = countedOut(Math.max(0, money - price), rules);
  const coins = Math.floor(sum(COINS.map((coin) => purse[coin])) / COINS_A_SLOT);
  const slots = sum(items.map((item) => (isBag(item) ? 0 : slotsFor(item.system, item.system.quantity))));
  return { items, price, change: money - price, slots: slots + coins };
}

/**
 * Goes down her class's wants, and takes each that she may use, can pay for and can carry. `money` is in copper.
 * A class that has no list, and is like none that has, has no pack.
 */
export function startingPack(role: DelverClass, money: number, equipment: Goods, rules: Standard): Pack | undefined {
  const wants = wantsOf(role, equipment);
  if (!wants) return undefined;
  let filled = new Map<string, Goods>();
  const inAll = (needs: Map<string, Goods>): Pack => packOf([...needs.values()].flat(), money, rules);
  for (const want of wants) {
    const goods = goodsFor(want, equipment);
    if (!goods) continue;
    const tried = new Map(filled).set(want.need, goods);
    const { items, change, slots } = inAll(tried);
    const hasTwins = new Set(items.map(({ system }) => system.slug)).size < items.length;
    if (change >= 0 && slots <= MAX_PACK_SLOTS && !hasTwins && suits(role, items)) filled = tried;
  }
  return inAll(filled);
}
