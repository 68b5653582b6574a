import { totalOf, type Modifier } from "../../common/parts.ts";
import type { Play } from "../../common/play.ts";
import { say } from "../../common/text.ts";
import type { World } from "../../common/world.ts";
import { cardName, valueOf, type Drawn, type Suit } from "../cards.ts";
import { cardsAt, DISCARD, moveCard, type OutCard } from "../decks.ts";
import { granted } from "../fate-tests.ts";
import { playFaceUp } from "./hands.ts";
import { modifiersOf, type Move } from "./move.ts";
import { figureIn, isAble, NOTHING_LAID, updateFighter, type Fighter } from "./state.ts";
import { netFavor } from "../favor.ts";

export type Turned = { card: Drawn; modifiers: Modifier[]; total: number };

export function faceDownOf(world: World, { id, laid }: Fighter): OutCard | undefined {
  return cardsAt(world, { place: "faceDown", holder: id }).find((card) => card.id === laid.card);
}

export function discardFaceDown(play: Play, fighter: Fighter): void {
  const card = faceDownOf(play.draft, fighter);
  if (!card) return;
  moveCard(play, card, DISCARD);
  updateFighter(play, fighter.id, () => ({ laid: NOTHING_LAID }));
}

/** She has one at a time, so a second takes the place of the first. */
export function layFaceDown(play: Play, { by, action, way, targets, card, onTurn, favors }: Move): void {
  discardFaceDown(play, by);
  moveCard(play, card, { place: "faceDown", holder: by.id });
  const laid = { card: card.id, action: action.id, way, target: targets[0]?.id ?? "", onTurn, favor: netFavor(favors) };
  updateFighter(play, by.id, () => ({ laid }));
}

/** Turns her face-down card over and spends it, if it is that action and she is in a state to take it. */
export function turnOver(play: Play, id: string, action: string, suit: Suit): Turned | undefined {
  const by = figureIn(play.draft, id);
  const card = by?.laid.action === action && isAble(by) ? faceDownOf(play.draft, by) : undefined;
  if (!by || !card) return undefined;
  updateFighter(play, id, () => ({ laid: NOTHING_LAID }));
  playFaceUp(play, by, card);
  const { onTurn, favor } = by.laid;
  const modifiers = modifiersOf(play.draft, { by, suit, onTurn, favors: granted({ favor, reason: "" }) });
  return { card, modifiers, total: valueOf(card.id) + totalOf(modifiers) };
}

/** The same, for an action that adds its value to something else. */
export function turnOverAsBonus(play: Play, id: string, action: string, suit: Suit): Modifier[] {
  const turned = turnOver(play, id, action, suit);
  if (!turned) return [];
  const values = {
    action: say(`PRIMROSE.Challenge.Action.${action}`),
    name: play.require(id).name,
    card: cardName({ id: turned.card.id }),
  };
  return [{ value: Math.max(0, turned.total), source: say("PRIMROSE.Challenge.Bonus", values) }];
}
