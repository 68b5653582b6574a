import type { Held } from "../../common/items.ts";
import type { ItemData } from "../../common/world.ts";
import { isWearable, placeFor, type Bearer } from "../adventurers/slots.ts";
import { valueOf, type CardId, type Suit } from "../cards.ts";
import { gearOf, type Gear } from "../items.ts";
import { hasTrait } from "../traits.ts";
import { startingAt } from "./chart.ts";

/** The further row. Each card counts its value along a list of slugs, and goes on past whatever she cannot take. */

const WEAPONS = ["sword", "axe", "bow", "mace", "polearm", "crossbow", "flail", "hammer"];
const LUXURIES = ["spyglass", "book", "heavy-shield", "instrument", "mirror", "steel-armour"];
const PROTECTION = ["light-armour", "helm", "light-shield", "iron-armour"];
const TOOLS = [
  ...["lantern", "crowbar", "poultice", "grappling-hook", "lockpicks", "tent", "tinkers-kit"],
  ...["caltrops", "wine", "pick", "oil", "ladder", "quill-and-ink", "chain"],
];
const ODDMENTS = ["dagger", "chalk", "spikes", "pole", "cooking-pot", "shovel", "fishing-gear"];
const STAPLES = { rations: 3, torch: 3, tinderbox: 1, bedroll: 1, firewood: 1, waterskin: 1, rope: 1 };

export const KIT_ROW: { role: string; tier: Gear["tier"]; slugs: string[] }[] = [
  { role: "weapon", tier: "common", slugs: WEAPONS },
  { role: "luxury", tier: "luxurious", slugs: LUXURIES },
  { role: "protection", tier: "common", slugs: PROTECTION },
  { role: "tool", tier: "common", slugs: TOOLS },
  { role: "tool", tier: "common", slugs: TOOLS },
  { role: "tool", tier: "common", slugs: TOOLS },
  { role: "oddment", tier: "impoverished", slugs: ODDMENTS },
];

export interface Kit {
  /** One for each card. `passed` is what it first came to, if she could not take that. */
  dealt: { item: Held<Gear> | undefined; passed: string | undefined }[];
  /** The impoverished things that everyone gets, and ammunition for her weapon. */
  staples: Held<Gear>[];
  /** All of it, each in its place. */
  items: Held<Gear>[];
}

function isDuplicate(gear: Gear, held: Gear): boolean {
  return held.slug === gear.slug || (held.kind === gear.kind && (isWearable(gear) || gear.kind === "shield"));
}

/** The thing as she would carry it, unless it is no use to her. */
function fitted(bearer: Bearer, path: Suit, item: Held<Gear>): Held<Gear> | undefined {
  const gear: Gear = item.system;
  if (gearOf(bearer).some(({ system }) => isDuplicate(gear, system))) return undefined;
  if (path === "wands" && hasTrait(gear, "barsMagic")) return undefined;
  const at = placeFor(bearer, gear);
  return at && (at === "belt" || !isWearable(gear)) ? { ...item, system: { ...item.system, at } } : undefined;
}

/** `bearer` is what she carries already. A thing that the GM has moved to another tier is never dealt. */
export function dealKit(cards: readonly CardId[], path: Suit, catalogue: ItemData[], bearer?: Bearer): Kit {
  const stock = gearOf({ items: catalogue });
  const items: Held<Gear>[] = [];
  const stocked = (slug: string, tier: Gear["tier"]): Held<Gear>[] =>
    stock.filter(({ system }) => system.slug === slug && system.tier === tier);
  const takeFirst = (offers: Held<Gear>[]): Held<Gear> | undefined => {
    const laden = { ...bearer, items: [...(bearer?.items ?? []), ...items] };
    const item = offers.map((offer) => fitted(laden, path, offer)).find(Boolean);
    if (item) items.push(item);
    return item;
  };

  const dealt = KIT_ROW.map(({ tier, slugs }, place) => {
    const offers = startingAt(slugs, valueOf(cards[place] ?? "") - 1).flatMap((slug) => stocked(slug, tier));
    const [first, item] = [offers[0], takeFirst(offers)];
    return { item, passed: first?.system.slug === item?.system.slug ? undefined : first?.name };
  });
  const ammunition = items.flatMap(({ system }) => stocked(system.uses, "impoverished"));
  const supplies = Object.entries(STAPLES).flatMap(([slug, quantity]) =>
    stocked(slug, "impoverished").map((item) => ({ ...item, system: { ...item.system, quantity } })),
  );
  const staples = [...ammunition, ...supplies].flatMap((item) => takeFirst([item]) ?? []);
  return { dealt, staples, items };
}
