import { say, type Phrase } from "../../common/text.ts";
import type { World } from "../../common/world.ts";
import { FOOL, suitName, suitOf, type CardId } from "../cards.ts";
import { effectName, hasEffect } from "../effects.ts";
import { actionById, POWER, VIGILANCE } from "./actions.ts";
import { faceDownOf } from "./face-down.ts";
import { isDoom, isGreaterDoom } from "./gm-hand.ts";
import { stunObstacle } from "./hands.ts";
import { actionName, type Action, type Way } from "./move.ts";
import { challengeIn, isAble, type Fighter, type Figure } from "./state.ts";

/** A card that she means to play, and whether the Fool goes with it. */
export type Bid = { by: Figure; card: CardId; withFool: boolean };

/** `resting`: she has just acted, and minor actions are for the others. `sprung`: the card is her Vigilance. */
export type Timing = "early" | "turn" | "fool" | "sprung" | "minor" | "resting";

export function hasTurn(world: World, { calledAt, acted }: Fighter): boolean {
  return calledAt > 0 && calledAt === challengeIn(world)?.call && !acted;
}

export function timingOf(world: World, { by, card, withFool }: Bid): Timing {
  const call = challengeIn(world)?.call;
  if (!call) return "early";
  if (by.laid.action === VIGILANCE.id && faceDownOf(world, by)?.id === card) return "sprung";
  if (withFool) return "fool";
  if (hasTurn(world, by)) return "turn";
  return by.calledAt === call ? "resting" : "minor";
}

function cardObstacle(card: CardId, timing: Timing, action: Action, way: Way): Phrase | undefined {
  if (card === FOOL) return say("PRIMROSE.Challenge.Refused.FoolAlone");
  if (action === POWER) return isGreaterDoom(card) ? undefined : say("PRIMROSE.Challenge.Refused.LesserDoom");
  if (isGreaterDoom(card) && (action.suit || action === VIGILANCE))
    return say("PRIMROSE.Challenge.Refused.GreaterDoom");
  const readied = action === VIGILANCE ? actionById(way.id) : undefined;
  const suit = readied?.suit ?? (timing === "minor" ? action.suit : undefined);
  if (!suit || isDoom(card) || suitOf(card) === suit || suitOf(card) === way.alsoPaidBy) return undefined;
  const values = { action: actionName(readied ?? action), suit: suitName(suit) };
  return say(readied ? "PRIMROSE.Challenge.Refused.ReadiedSuit" : "PRIMROSE.Challenge.Refused.MinorSuit", values);
}

/** Why that card cannot pay for that action now, if there is a reason. The window and the step both ask. */
export function obstacleToAction(world: World, bid: Bid, action: Action, way: Way): Phrase | undefined {
  const { by, card } = bid;
  const [timing, { name }] = [timingOf(world, bid), by.doc];
  const effect = action.barredBy?.find((each) => hasEffect(by.doc, each));
  if (!isAble(by)) return say("PRIMROSE.Challenge.Refused.Unable", { name });
  if (timing === "early") return say("PRIMROSE.Challenge.Refused.Early");
  if (timing === "resting") return say("PRIMROSE.Challenge.Refused.Resting", { name });
  if (timing === "sprung" && by.laid.way !== action.id) return say("PRIMROSE.Challenge.Refused.NotReadied");
  if (effect)
    return say("PRIMROSE.Challenge.Refused.Effect", { name, effect: effectName(effect), action: actionName(action) });
  return stunObstacle(world, by) ?? cardObstacle(card, timing, action, way) ?? way.obstacle;
}
