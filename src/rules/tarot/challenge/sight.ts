import type { CardFace } from "../../common/parts.ts";
import { say, type Text } from "../../common/text.ts";
import type { World } from "../../common/world.ts";
import { CARD_BACKS, deckOf, faceOf, type Drawn } from "../cards.ts";
import { actionById, VIGILANCE } from "./actions.ts";
import { faceDownOf } from "./face-down.ts";
import { initiativeOf, isShown } from "./initiative.ts";
import { actionName } from "./move.ts";
import { handOf, type Figure } from "./state.ts";

/** A card as one viewer sees it. A back has no `id` and no `value`. */
export type Glimpse = Pick<CardFace, "img" | "name"> & { id?: string; value?: number; isPrivate?: boolean };

export type Sight = { hand: Glimpse[]; initiative?: Glimpse; faceDown?: Glimpse; laidFor?: Text };

function glimpse(card: Drawn, isHers: boolean, isPublic = false): Glimpse {
  if (!isHers && !isPublic) return { img: CARD_BACKS[deckOf(card.id)], name: say("PRIMROSE.Challenge.FaceDown") };
  // No rule of a Challenge reads which way up a card lies, and upright is easier to read.
  const { img, name, value } = faceOf({ id: card.id, reversed: false });
  return { id: card.id, img, name, value, isPrivate: !isPublic };
}

function laidFor(world: World, { laid }: Figure): Text | undefined {
  const action = actionById(laid.action);
  const way = action === VIGILANCE ? actionName({ id: laid.way }) : world.read(laid.target)?.name;
  return action && (way ? say("PRIMROSE.Challenge.WithWay", { action: actionName(action), way }) : actionName(action));
}

/** The only way by which a fighter's cards reach the window. `isHers` says whether the viewer plays that fighter. */
export function sightOf(world: World, figure: Figure, isHers: boolean): Sight {
  const [initiative, faceDown] = [initiativeOf(world, figure), faceDownOf(world, figure)];
  return {
    hand: handOf(world, figure.hand)
      .map((card) => glimpse(card, isHers))
      .sort((a, b) => (a.value ?? 0) - (b.value ?? 0)),
    initiative: initiative && glimpse(initiative, isHers, isShown(world, initiative.id)),
    faceDown: faceDown && glimpse(faceDown, isHers),
    laidFor: faceDown && isHers ? laidFor(world, figure) : undefined,
  };
}
