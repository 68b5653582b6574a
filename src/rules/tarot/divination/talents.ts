import type { Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import type { ItemData } from "../../common/world.ts";
import type { Suit } from "../cards.ts";
import { TALENT, talentsOf, XP_TO_MASTER, type Talent } from "../items.ts";

const isCalled = (name: string) => (item: ItemData) => item.name.toLowerCase() === name.toLowerCase();

/** Of two with the same name, the one on that Path. */
export function findTalent(catalogue: ItemData[], name: string, path: Talent["path"]): Held<Talent> | undefined {
  const matches = talentsOf({ items: catalogue }).filter(isCalled(name));
  return matches.find(({ system }) => system.path === path) ?? matches[0];
}

export function talentsOn(catalogue: ItemData[], path: Talent["path"]): Held<Talent>[] {
  return talentsOf({ items: catalogue }).filter(({ system }) => system.path === path);
}

function trained(item: ItemData, training: number): ItemData {
  return { ...item, system: { ...item.system, training, wounded: false } };
}

/** A name that the world does not know makes a new talent, for her to describe. */
function mastered(play: Play, catalogue: ItemData[], name: string, path: Talent["path"]): ItemData[] {
  const written = { _id: "", name, type: TALENT, system: { slug: `homebrew-${play.newId()}`, path } };
  return name ? [trained(findTalent(catalogue, name, path) ?? written, XP_TO_MASTER)] : [];
}

/** The two that she has mastered, then the rest of her Path's, in training. None is one that she `has` already. */
export function startingTalents(
  play: Play,
  catalogue: ItemData[],
  path: Suit,
  { talent, kinTalent }: { talent: string; kinTalent: string },
  has: readonly ItemData[],
): ItemData[] {
  const all = [
    ...mastered(play, catalogue, talent, path),
    ...mastered(play, catalogue, kinTalent, ""),
    ...talentsOn(catalogue, path).map((item) => trained(item, 0)),
  ];
  const known = talentsOf({ items: has });
  return all.filter(({ name }, index) => all.findIndex(isCalled(name)) === index && !known.some(isCalled(name)));
}
