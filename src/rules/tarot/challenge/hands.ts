import { totalOf } from "../../common/parts.ts";
import type { Play } from "../../common/play.ts";
import { Refusal, say, type Phrase } from "../../common/text.ts";
import type { Ref, World } from "../../common/world.ts";
import { FOOL, type CardId, type Deck, type Drawn } from "../cards.ts";
import { DISCARD, discardsOf, draw, leftIn, moveCard, type OutCard } from "../decks.ts";
import { REAL_DECK } from "../fate.ts";
import { gmHandLines } from "./gm-hand.ts";
import { figureIn, figuresIn, GM_HAND, handOf, setChallenge, updateFighter, type Figure } from "./state.ts";
import { TRIGGERS } from "./triggers.ts";

const HAND_SIZE = 4;

export function deckFor(holder: string): Deck {
  return holder === GM_HAND ? "major" : "minor";
}

export function handSize(world: World, holder: string): number {
  return holder === GM_HAND ? totalOf(gmHandLines(world)) : HAND_SIZE;
}

export async function drawInto(play: Play, holder: string, named?: string): Promise<void> {
  const { id } = await draw(play, deckFor(holder), { to: { place: "hand", holder }, named });
  if (id === FOOL) setChallenge(play, { fool: true });
}

/** A hand is short if its deck cannot fill it. With a real deck, each names her own cards instead. */
export async function deal(play: Play, holder: string): Promise<void> {
  if (play.campaign.setting(REAL_DECK)) return;
  const [world, deck] = [play.draft, deckFor(holder)];
  const count = Math.min(handSize(world, holder), leftIn(world, deck).length + discardsOf(world, deck).length);
  for (let dealt = 0; dealt < count; dealt++) await drawInto(play, holder);
}

/** The refusal names no card, so that guessing tells nothing. */
export function requireInHand(world: World, { hand }: Figure, id: CardId): OutCard {
  const card = handOf(world, hand).find((held) => held.id === id);
  if (!card) throw new Refusal("PRIMROSE.Challenge.Refused.NotInHand");
  return card;
}

export function playFaceUp(play: Play, figure: Figure, card: Drawn, isTold = true): void {
  moveCard(play, card, DISCARD);
  for (const trigger of TRIGGERS) trigger.cardPlayed?.(play, figure, card, isTold);
}

/** Whoever has been Stunned, of those who play from this hand. */
export function stunnedOf(world: World, hand: string): Figure | undefined {
  return handOf(world, hand).length ? figuresIn(world).find((each) => each.hand === hand && each.stuns) : undefined;
}

export function stunObstacle(world: World, { hand }: Figure): Phrase | undefined {
  const stunned = stunnedOf(world, hand);
  return stunned && say("PRIMROSE.Challenge.Refused.Stunned", { name: stunned.doc.name });
}

/** She picks the card herself, in the window, since a choice in the chat would show her hand. */
export function stun(play: Play, who: Ref): void {
  const figure = figureIn(play.draft, who.uuid);
  const hasCard = !!figure && handOf(play.draft, figure.hand).length > figure.stuns;
  if (hasCard) updateFighter(play, who.uuid, ({ stuns }) => ({ stuns: stuns + 1 }));
  play.note(
    say(hasCard ? "PRIMROSE.Challenge.Note.Stunned" : "PRIMROSE.Challenge.Note.NothingToStun", { name: who.name }),
  );
}
