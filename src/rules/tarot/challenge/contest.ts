import { show } from "../../common/announcement.ts";
import { sum } from "../../common/numbers.ts";
import { totalOf, type Modifier } from "../../common/parts.ts";
import type { Play } from "../../common/play.ts";
import { say, type Text } from "../../common/text.ts";
import { faceOf, valueOf, type Drawn } from "../cards.ts";
import { effectName, hasEffect, type Effect } from "../effects.ts";
import type { Favor } from "../favor.ts";
import { heldBy } from "./arms.ts";
import { turnOverAsBonus } from "./face-down.ts";
import { revealInitiative } from "./initiative.ts";
import { modifiersOf, type Move } from "./move.ts";
import { figuresIn, type Figure } from "./state.ts";

/** An action's value, set against an Initiative. */

export type Reach = "melee" | "ranged" | "other";

/** What an Effect on the target does to a harmful action. */
const EXPOSURE: [Effect, Record<Reach, number>][] = [
  ["blind", { melee: 1, ranged: 1, other: 1 }],
  ["trip", { melee: 1, ranged: -1, other: 0 }],
  ["shroud", { melee: -1, ranged: -1, other: -1 }],
];

export function favorsAgainst(by: Figure, { doc }: Figure, reach: Reach): Favor[] {
  const exposed = EXPOSURE.filter(([effect, values]) => hasEffect(doc, effect) && values[reach]).map(
    ([effect, values]) => ({
      value: values[reach],
      source: say("PRIMROSE.Challenge.Favor.Effect", { name: doc.name, effect: effectName(effect) }),
    }),
  );
  return hasEffect(by.doc, "shroud") ? [...exposed, { value: 1, source: effectName("shroud") }] : exposed;
}

export function showValue(play: Play, cards: Drawn[], modifiers: Modifier[], label?: Text): number {
  const total = sum(cards.map(({ id }) => valueOf(id))) + totalOf(modifiers);
  show(play, { type: "cards", label, faces: cards.map(faceOf), modifiers, total });
  return total;
}

/** Works out what her action is worth and shows it. Whoever was waiting to aid her does so now. */
export function reckon(play: Play, move: Move, favors: Favor[] = [], bonuses: Modifier[] = []): number {
  const { by, action, card } = move;
  const own = action.suit
    ? modifiersOf(play.draft, { ...move, suit: action.suit, favors: [...move.favors, ...favors] })
    : [];
  const helpers = figuresIn(play.draft).filter(({ laid }) => laid.target === by.id);
  return showValue(
    play,
    [card],
    [...own, ...bonuses, ...helpers.flatMap(({ id }) => turnOverAsBonus(play, id, "aid", "cups"))],
  );
}

/** Turns over her Initiative and any Dodge. Someone with no Initiative defends with 0. */
export function contest(
  play: Play,
  target: Figure,
  value: number,
  winsTies = false,
): { isHit: boolean; defence: number } {
  const { name } = target.doc;
  const initiative = revealInitiative(play, target);
  const dodge = hasEffect(target.doc, "root") ? [] : turnOverAsBonus(play, target.id, "dodge", "pentacles");
  const defence = showValue(play, initiative ? [initiative] : [], dodge, say("PRIMROSE.Challenge.Defence", { name }));
  const isBlocked = value === defence && !winsTies && heldBy(target.doc, "shield").length > 0;
  const isHit = value >= defence && !isBlocked;
  const text =
    value === defence ? say(isBlocked ? "PRIMROSE.Challenge.Outcome.Shield" : "PRIMROSE.Challenge.Outcome.Tie") : "";
  const label = say(isHit ? "PRIMROSE.Challenge.Outcome.Hit" : "PRIMROSE.Challenge.Outcome.Miss");
  show(play, { type: "outcome", tone: isHit ? "good" : "bad", label, text });
  return { isHit, defence };
}

/** One value against each target in turn, for what is no weapon. Friends do not resist. Returns those whom it takes. */
export function contestAll(play: Play, move: Move, favors: Favor[] = []): Figure[] {
  const { by, targets } = move;
  const [foe, ...others] = targets.filter(({ side }) => side !== by.side);
  const value = reckon(play, move, [...favors, ...(foe && !others.length ? favorsAgainst(by, foe, "other") : [])]);
  return targets.filter((target) => target.side === by.side || contest(play, target, value).isHit);
}
