/** What each class buys first. Every starting pack is composed from these lists. */

/** A want fills one need, in the place of whatever filled it before. Its goods are counted in lots, by slug. */
export type Want = { need: string; goods: Record<string, number> };

const want = (need: string, slug = need, lots = 1): Want => ({ need, goods: { [slug]: lots } });

export const MAIN_WEAPON = "weapon";

const weapon = (slug: string, lots?: number): Want => want(MAIN_WEAPON, slug, lots);
const missile = (slug: string, lots?: number): Want => want("missile", slug, lots);

/** Nobody goes down without these, so they come ahead of every list. */
export const ESSENTIALS = [
  want("bag", "small-sack"),
  want("light", "torch"),
  want("tinderbox"),
  want("food", "rations"),
  want("waterskin"),
];

const LEATHER = want("armour", "leather-armour");
const CHAIN = want("armour", "chain-mail");
const PLATE = want("armour", "plate-mail");
const SHIELD = want("shield");
const BACKPACK = want("bag", "backpack");
const ROPE = want("rope");
const IRON_RATIONS = want("food", "iron-rations");
const LANTERN: Want = { need: "light", goods: { lantern: 1, "oil-flask": 3 } };

/** By the slug of the class. */
export const PRIORITIES = new Map<string, Want[]>(
  Object.entries({
    cleric: [
      ...[weapon("club"), want("holy-symbol"), weapon("mace"), LEATHER, SHIELD, CHAIN, BACKPACK, PLATE],
      ...[missile("sling"), want("holy-water"), IRON_RATIONS, want("holy-water", "holy-water", 2), ROPE],
    ],
    dwarf: [
      ...[weapon("hand-axe"), LEATHER, SHIELD, CHAIN, weapon("warhammer"), BACKPACK, PLATE, weapon("sword")],
      ...[missile("hand-axe"), want("crowbar"), IRON_RATIONS, ROPE],
    ],
    elf: [
      ...[weapon("spear"), LEATHER, weapon("sword"), missile("short-bow"), BACKPACK, CHAIN, SHIELD],
      ...[missile("long-bow"), IRON_RATIONS, ROPE, want("sidearm", "dagger")],
    ],
    fighter: [
      ...[weapon("spear"), LEATHER, SHIELD, CHAIN, PLATE, weapon("sword"), BACKPACK, missile("javelin", 3), ROPE],
      ...[IRON_RATIONS, missile("silver-dagger")],
    ],
    halfling: [
      ...[weapon("dagger"), missile("sling"), LEATHER, weapon("short-sword"), SHIELD, BACKPACK, missile("short-bow")],
      ...[CHAIN, IRON_RATIONS, ROPE, want("wine")],
    ],
    "magic-user": [
      ...[weapon("dagger"), BACKPACK, missile("burning-oil", 3), ROPE, LANTERN, want("mirror"), weapon("dagger", 3)],
      ...[IRON_RATIONS, want("sidearm", "silver-dagger"), want("holy-water"), want("holy-water", "holy-water", 3)],
    ],
    thief: [
      ...[weapon("dagger"), want("thieves-tools"), ROPE, LEATHER, missile("sling"), weapon("short-sword"), BACKPACK],
      ...[weapon("sword"), missile("short-bow"), want("crowbar"), want("iron-spikes")],
    ],
  }),
);
