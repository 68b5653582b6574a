import { afflictionName, isInForce } from "../common/hazards.ts";
import type { Modifier } from "../common/parts.ts";
import { listOf, say } from "../common/text.ts";
import type { Doc } from "../common/world.ts";
import { personOf } from "./adventurer.ts";
import type { Suit } from "./cards.ts";
import { effectName, HAMPERING, hasEffect } from "./effects.ts";

/** One reason for favor (1) or disfavor (−1). */
export type Favor = Modifier;

export const FAVOR_BONUS = 3;

/** Neither stacks, and any amount of one cancels any amount of the other. */
export function netFavor(favors: readonly Favor[]): number {
  return Number(favors.some(({ value }) => value > 0)) - Number(favors.some(({ value }) => value < 0));
}

/** What a card shows: at most one line for each, naming every source. */
export function favorLines(favors: readonly Favor[]): Modifier[] {
  return [1, -1].flatMap((sign) => {
    const sources = favors.filter(({ value }) => Math.sign(value) === sign).map(({ source }) => source);
    const source = say(sign > 0 ? "PRIMROSE.Fate.Favor" : "PRIMROSE.Fate.Disfavor", { sources: listOf(sources) });
    return sources.length ? [{ value: sign * FAVOR_BONUS, source }] : [];
  });
}

/** What her own state does to any test or action with that attribute. */
export function favorsOn(doc: Doc, time: number, suit: Suit | undefined): Favor[] {
  const hampering = HAMPERING.filter((effect) => hasEffect(doc, effect));
  const sways = (personOf(doc)?.modifiers ?? []).filter(
    (sway) => sway.value && isInForce(sway, time) && (!sway.suits.length || sway.suits.some((each) => each === suit)),
  );
  return [
    ...hampering.map((effect) => ({ value: -1, source: effectName(effect) })),
    ...sways.map((sway) => ({ value: Math.sign(sway.value), source: afflictionName(sway) })),
  ];
}
