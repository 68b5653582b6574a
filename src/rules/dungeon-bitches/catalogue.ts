import type { Campaign, ItemData } from "../common/world.ts";
import { CLASS } from "./class.ts";
import { MOVE, traitsOf } from "./move.ts";
import { SPELL, spellRules } from "./spell.ts";

/** All that a character could take, shipped or homebrew, in the order in which it is offered. */
export interface Catalogue {
  classes: ItemData[];
  /** Class moves only: no other kind can be chosen. */
  moves: ItemData[];
  sexMoves: ItemData[];
  /** Without those that someone researched for herself. */
  spells: ItemData[];
}

/** What the rules know an Item by. One that was made by hand may have only its name. */
export function slugOf({ name, system: { slug } }: ItemData): string {
  return typeof slug === "string" && slug ? slug : name;
}

export function findIn(items: readonly ItemData[], slug: string | undefined): ItemData | undefined {
  return items.find((item) => slugOf(item) === slug);
}

/** Those of these slugs that name an Item, once each. */
export function allIn(items: readonly ItemData[], slugs: readonly string[]): ItemData[] {
  return [...new Set(slugs)].flatMap((slug) => findIn(items, slug) ?? []);
}

/** Shipped Items are numbered. Homebrew is not, and follows them. */
function inOrder(a: ItemData, b: ItemData): number {
  const place = ({ sort }: ItemData): number => Number(sort) || Number.MAX_SAFE_INTEGER;
  return place(a) - place(b);
}

export async function readCatalogue(campaign: Campaign): Promise<Catalogue> {
  const items = (await campaign.catalogue([CLASS, MOVE, SPELL])).toSorted(inOrder);
  const moves = items.filter(({ type }) => type === MOVE);
  return {
    classes: items.filter(({ type }) => type === CLASS),
    moves: moves.filter((move) => traitsOf(move).kind === "class"),
    sexMoves: moves.filter((move) => traitsOf(move).kind === "sex"),
    spells: items.filter((item) => item.type === SPELL && !spellRules(item).researched),
  };
}
