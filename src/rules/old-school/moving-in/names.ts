import type { Held } from "../../common/items.ts";
import type { DelverClass } from "../class.ts";

/** Finds in the catalogue what another book or system calls by a slightly different name. */

const FILLER = new Set("a of and the standard vial quiver case level lvl human armour armor".split(" "));

/** By slug. */
const OTHER_NAMES: Partial<Record<string, string[]>> = {
  "burning-oil": ["burning oil flask"],
  "chain-mail": ["chain"],
  "plate-mail": ["plate"],
  "oil-flask": ["oil"],
  firebrand: ["torch"],
  sword: ["long sword", "normal sword"],
  "hand-axe": ["axe"],
  waterskin: ["wineskin"],
  "magic-user": ["mu", "mage", "wizard"],
  fighter: ["fighting man"],
};

/** Both as written and sorted, so that "War hammer" meets "Warhammer", and "Sack (small)" meets "Small sack". */
function keysOf(name: string): string[] {
  const words = (name.toLowerCase().match(/\p{L}+/gu) ?? []).filter((word) => !FILLER.has(word));
  const singular = words.map((word) => word.replace(/(?<=ch|sh)es$|s$/, ""));
  return words.length ? [singular.join(""), singular.toSorted().join("")] : [];
}

type Named = Held<{ slug: string }>;
const known = new WeakMap<Named, string[]>();

function keysOfItem(item: Named): string[] {
  const { slug } = item.system;
  const keys = known.get(item) ?? [item.name, slug, ...(OTHER_NAMES[slug] ?? [])].flatMap(keysOf);
  known.set(item, keys);
  return keys;
}

export function findNamed<Item extends Named>(items: readonly Item[], name: string): Item | undefined {
  const spellings = [name, name.replace(/\([^()]*\)/g, ""), name.replace(/[^\p{Script=Latin}]/gu, " ")];
  for (const keys of spellings.map(keysOf)) {
    const found = items.find((item) => keysOfItem(item).some((key) => keys.includes(key)));
    if (found) return found;
  }
  return undefined;
}

const INITIALS: Partial<Record<string, string>> = {
  c: "cleric",
  d: "dwarf",
  e: "elf",
  f: "fighter",
  h: "halfling",
  m: "magic-user",
  t: "thief",
};

/** Stat blocks give a class by its initial. */
export function findClass(classes: Held<DelverClass>[], name: string): Held<DelverClass> | undefined {
  return findNamed(classes, INITIALS[name.trim().toLowerCase()] ?? name);
}
