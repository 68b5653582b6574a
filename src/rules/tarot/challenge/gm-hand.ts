import type { Modifier } from "../../common/parts.ts";
import { say } from "../../common/text.ts";
import type { Doc, World } from "../../common/world.ts";
import { denizenOf } from "../adventurer.ts";
import { deckOf, valueOf, type CardId } from "../cards.ts";
import { challengeIn, figuresIn, GM_HAND, handOf, isAble } from "./state.ts";

const LAST_LESSER_DOOM = 14;

export function isDoom(card: CardId): boolean {
  return deckOf(card) === "major";
}

export function isGreaterDoom(card: CardId): boolean {
  return isDoom(card) && valueOf(card) > LAST_LESSER_DOOM;
}

/** With no kind of its own, "Ghoul 2" and "Ghoul (Copy)" are both ghouls. */
export function kindOf(doc: Doc): string {
  const kind = denizenOf(doc)?.kind ?? "";
  return (kind || doc.name.replace(/\s(\(.*\)|\d+)$/, "")).toLowerCase();
}

/** Each line that adds to the GM's hand. Only those who can still fight are counted. */
export function gmHandLines(world: World): Modifier[] {
  const able = figuresIn(world).filter(isAble);
  const foes = able.filter(({ side }) => side === "foes").map(({ doc }) => doc);
  const party = able.length - foes.length;
  const hasRank = (rank: string): boolean => foes.some((doc) => denizenOf(doc)?.rank === rank);
  const lines = {
    Base: 3,
    Kinds: new Set(foes.map(kindOf)).size,
    Outnumber: Number(foes.length > party),
    Double: Number(foes.length > party && foes.length >= 2 * party),
    Large: foes.filter((doc) => denizenOf(doc)?.large).length,
    Elite: hasRank("elite") ? 2 : 0,
    Lord: hasRank("lord") ? 3 : 0,
  };
  return Object.entries(lines).flatMap(([key, value]) =>
    value ? [{ value, source: say(`PRIMROSE.Challenge.GmHand.${key}`) }] : [],
  );
}

/** With a hand of mostly greater dooms, before she has laid any of it. */
export function mayMulligan(world: World): boolean {
  const hand = handOf(world, GM_HAND);
  const hasBegun =
    !!challengeIn(world)?.call || figuresIn(world).some((each) => each.hand === GM_HAND && each.initiative);
  return !hasBegun && 2 * hand.filter(({ id }) => isGreaterDoom(id)).length > hand.length;
}
