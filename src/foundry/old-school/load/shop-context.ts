import type { Held } from "../../../rules/common/items.ts";
import { sum } from "../../../rules/common/numbers.ts";
import { say, type Text } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import type { HouseRules } from "../../../rules/old-school/house-rules.ts";
import { armourOf, CARRIED_TYPES, carriedBy, weaponsOf, type Carried } from "../../../rules/old-school/items.ts";
import { counted } from "../../../rules/old-school/load/bearer.ts";
import { tallyOf } from "../../../rules/old-school/load/deeds.ts";
import { DISCOUNTS, haggleOdds, penaltyFor } from "../../../rules/old-school/load/haggle-odds.ts";
import { haggleRefusal, markupFor, partyBehind } from "../../../rules/old-school/load/haggling.ts";
import { isForbidden } from "../../../rules/old-school/load/keeping.ts";
import { ownBurdens } from "../../../rules/old-school/load/pace.ts";
import { offerFor, priceOf } from "../../../rules/old-school/load/trade.ts";
import { moneyInWords, purseOf, worthOf } from "../../../rules/old-school/money.ts";
import { partyIn } from "../../../rules/old-school/party.ts";
import { store } from "../../common/ledger/store.ts";
import { byName } from "../../common/words.ts";
import { inPercent } from "../play/explain.ts";
import { inListOrder } from "./gear-rows.ts";
import { visitContext } from "./reputation.ts";

/** Case and accents do not count, and the words may come in any order. */
export function matching(search: string): (item: { name: string }) => boolean {
  const fold = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLocaleLowerCase();
  const words = fold(search).split(/\s+/);
  return ({ name }) => words.every((word) => fold(name).includes(word));
}

function bulkInWords(amount: number, { loadMode }: HouseRules): Text {
  if (loadMode !== "slots") return say("PRIMROSE.Shop.Weighs", { amount });
  return amount === 1 ? say("PRIMROSE.Shop.OneSlot") : say("PRIMROSE.Shop.Slots", { amount });
}

function wareTags(doc: Doc, ware: Held<Carried>, rules: HouseRules): Text[] {
  const lot = { items: [{ ...ware, system: { ...ware.system, quantity: ware.system.lot } }] };
  const [[weapon], [armour]] = [weaponsOf(lot), armourOf(lot)];
  // On a bare counter, where no bag rides free and nothing else is weighed.
  const amount = ownBurdens({ ...doc, ...lot, type: "", system: {} }, rules).find(({ item }) => item)?.amount;
  const held = sum(carriedBy(doc).map(({ system }) => (system.slug === ware.system.slug ? system.quantity : 0)));
  return [
    (rules.variableDamage || weapon?.system.spent) && weapon?.system.damage,
    armour && say("PRIMROSE.Shop.Protects", { by: armour.system.protection }),
    !!amount && bulkInWords(amount, rules),
    held > 0 && say("PRIMROSE.Shop.Has", { held }),
  ].flatMap((tag) => (tag ? [tag] : []));
}

export function shelves(doc: Doc, wares: Held<Carried>[], rules: HouseRules): object[] {
  const [markup, funds] = [markupFor(store, doc, rules), worthOf(purseOf(doc))];
  const row = (ware: Held<Carried>): object => {
    const { img, type, system } = ware;
    const copper = priceOf(system, markup, rules);
    return {
      ...{ img, type, slug: system.slug, copper, name: counted(ware, system.lot) },
      tags: wareTags(doc, ware, rules),
      isForbidden: isForbidden(doc, ware),
      price: moneyInWords(copper, rules),
      listPrice: !!markup && moneyInWords(priceOf(system, 0, rules), rules),
      isTooDear: copper > funds,
    };
  };
  const sorted = wares.toSorted(byName);
  return CARRIED_TYPES.toReversed()
    .map((type) => ({ type, rows: sorted.filter((ware) => ware.type === type).map(row) }))
    .filter(({ rows }) => rows.length)
    .map((shelf) => ({ ...shelf, title: say(`PRIMROSE.Shop.Shelf.${shelf.type}`) }));
}

/** She sells by the lot, or a whole stack at once. */
export function goods(doc: Doc, items: Held<Carried>[], rules: HouseRules): object[] {
  const markup = markupFor(store, doc, rules);
  return items
    .filter((item) => offerFor(item, item.system.quantity, markup, rules) > 0)
    .sort(inListOrder)
    .map((item) => {
      const { quantity, lot } = item.system;
      const offer = (count: number): object => ({
        count,
        what: counted(item, count),
        price: moneyInWords(offerFor(item, count, markup, rules), rules),
      });
      const some = offer(Math.min(lot, quantity));
      return {
        id: item._id,
        img: item.img,
        name: counted(item, quantity),
        some,
        all: quantity > lot && offer(quantity),
      };
    });
}

export function hagglingContext(doc: Doc, percent: number, rules: HouseRules): object {
  const party = partyIn(partyBehind(store, doc));
  const refusal = haggleRefusal(store, doc, rules);
  if (!party || refusal) return { visit: party && visitContext(party), hindrance: refusal?.reason };
  const tally = tallyOf(party);
  const { discount } = haggleOdds({ ...tally, percent });
  return {
    percent,
    discounts: DISCOUNTS.map((each) => ({ percent: each, isChosen: each === percent })),
    odds: { discount: inPercent(discount), surcharge: 100 - inPercent(discount) },
    oddsHint: say("PRIMROSE.Haggle.OddsHint", { ...tally, penalty: penaltyFor(percent) }),
  };
}
