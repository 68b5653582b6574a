import * as v from "valibot";
import { line, uuids } from "../../common/input.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { listOf, Refusal, say } from "../../common/text.ts";
import type { World } from "../../common/world.ts";
import { FOOL, type CardId, type Drawn } from "../cards.ts";
import { cardsOut, DISCARD, moveCard, type OutCard, type Spot } from "../decks.ts";
import { requireInHand } from "./hands.ts";
import {
  challengeIn,
  enterAsFighter,
  figuresIn,
  isAble,
  requireFigure,
  setListed,
  updateFighter,
  type Fighter,
  type Figure,
} from "./state.ts";

export function initiativeOf(world: World, { initiative }: Fighter): OutCard | undefined {
  return cardsOut(world).find(({ id, place }) => id === initiative && place === "initiative");
}

export function isShown(world: World, card: CardId): boolean {
  return !!challengeIn(world)?.shown.some(({ id }) => id === card);
}

export function revealInitiative(play: Play, fighter: Fighter): OutCard | undefined {
  const card = initiativeOf(play.draft, fighter);
  if (card) setListed(play, "shown", { id: card.id }, true);
  return card;
}

/** Those who share her Initiative and can still fight, with her first. */
export function groupOf(world: World, figure: Figure): Figure[] {
  const shares = (other: Figure): boolean => other.id !== figure.id && other.initiative === figure.initiative;
  return [figure, ...(figure.initiative ? figuresIn(world).filter(shares).filter(isAble) : [])];
}

/** A card stays where it is for as long as anyone shares it. */
export function giveUpInitiative(play: Play, fighter: Fighter, to: Spot = DISCARD): void {
  const card = initiativeOf(play.draft, fighter);
  if (!card) return;
  updateFighter(play, fighter.id, () => ({ initiative: "" }));
  if (figuresIn(play.draft).some(({ initiative }) => initiative === card.id)) return;
  moveCard(play, card, to);
  setListed(play, "shown", { id: card.id }, false);
}

export function setInitiative(play: Play, fighter: Fighter, card: Drawn, oldTo?: Spot): void {
  if (initiativeOf(play.draft, fighter)?.id === card.id) return;
  giveUpInitiative(play, fighter, oldTo);
  if (!initiativeOf(play.draft, { ...fighter, initiative: card.id }))
    moveCard(play, card, { place: "initiative", holder: fighter.id });
  updateFighter(play, fighter.id, () => ({ initiative: card.id }));
}

/** Until the count begins, she may change her mind. Afterwards only a latecomer lays one. */
export function mayLayInitiative(world: World, figure: Figure): boolean {
  return isAble(figure) && (!challengeIn(world)?.call || !initiativeOf(world, figure));
}

/** The card is from her hand, or is the Initiative of another who plays from that hand. */
export const layInitiative = defineProcedure(v.object({ card: line, sharedWith: v.optional(uuids, []) }), {
  id: "tarot.layInitiative",

  start(play, input) {
    const [by, world] = [enterAsFighter(play), play.draft];
    const group = [by, ...input.sharedWith.filter((id) => id !== by.id).map((id) => requireFigure(play, id))];
    const laidBy = figuresIn(world).find(({ hand, initiative }) => hand === by.hand && initiative === input.card);
    const card = (laidBy && initiativeOf(world, laidBy)) ?? requireInHand(world, by, input.card);
    if (card.id === FOOL) throw new Refusal("PRIMROSE.Challenge.Refused.FoolAlone");
    for (const figure of group) {
      const values = { name: figure.doc.name };
      if (figure.hand !== by.hand) throw new Refusal("PRIMROSE.Challenge.Refused.NotShared", values);
      if (!isAble(figure)) throw new Refusal("PRIMROSE.Challenge.Refused.Unable", values);
      if (!mayLayInitiative(world, figure)) throw new Refusal("PRIMROSE.Challenge.Refused.HasInitiative", values);
      setInitiative(play, figure, card, { place: "hand", holder: by.hand });
    }
    return say("PRIMROSE.Challenge.Step.Initiative", { names: listOf(group.map(({ doc }) => doc.name)) });
  },
});
