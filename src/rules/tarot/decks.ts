import type { Audience, Viewer } from "../common/audience.ts";
import { sum } from "../common/numbers.ts";
import type { Play } from "../common/play.ts";
import { Refusal, say } from "../common/text.ts";
import { tableIn, type Doc, type World } from "../common/world.ts";
import { requireCard } from "./card-names.ts";
import { cardName, CARDS, deckOf, FOOL, type CardId, type Deck, type Drawn } from "./cards.ts";

/**
 * The Table lists the cards that are out of their decks, by id, and a deck is whatever is not listed. So no card can
 * be lost or doubled, and since a draw is picked by a die, there is no order for anyone to peek at.
 */

export const PLACES = ["discard", "hand", "initiative", "faceDown"] as const;
export type Place = (typeof PLACES)[number];

/**
 * `holder` says whose hand, Initiative or face-down action it is. The last discard listed is the top one.
 * One that was drawn for a private roll has `seenBy`: the ids of those users, with "gm" for every GM.
 */
export type OutCard = Drawn & { place: Place; holder: string; seenBy: string[] };
export type Spot = Pick<OutCard, "place" | "holder">;

export const DISCARD: Spot = { place: "discard", holder: "" };

export function requireTable({ draft }: Play): Doc {
  const table = tableIn(draft);
  if (!table) throw new Refusal("PRIMROSE.Tarot.Refused.NoTable");
  return table;
}

export function cardsOut(world: World): OutCard[] {
  return (tableIn(world)?.system.cards ?? []) as OutCard[];
}

export function cardsAt(world: World, { place, holder }: Spot): OutCard[] {
  return cardsOut(world).filter((card) => card.place === place && card.holder === holder);
}

export function discardsOf(world: World, deck: Deck): OutCard[] {
  return cardsAt(world, DISCARD).filter(({ id }) => deckOf(id) === deck);
}

export function leftIn(world: World, deck: Deck): CardId[] {
  const out = new Set(cardsOut(world).map(({ id }) => id));
  return CARDS[deck].filter((id) => !out.has(id));
}

/** For a discard. Who may see a card in a hand is the Challenge's business. */
export function maySeeCard({ id, isGM }: Viewer, { seenBy }: OutCard): boolean {
  return !seenBy.length || seenBy.includes(id) || (isGM && seenBy.includes("gm"));
}

export function isChallengeOn(world: World): boolean {
  return !!(tableIn(world)?.system.challenge as { round: number } | undefined)?.round;
}

function putBack(play: Play, entry: OutCard): void {
  play.draft.apply({ op: "removeEntry", uuid: requireTable(play).uuid, path: "cards", entry });
}

/** Lays a card somewhere, from wherever it is. */
export function moveCard(play: Play, { id, reversed }: Drawn, { place, holder }: Spot, audience = play.audience): void {
  const lying = cardsOut(play.draft).find((card) => card.id === id);
  if (lying) putBack(play, lying);
  const seenBy = audience ? [...(audience.gms ? ["gm"] : []), ...audience.users] : [];
  const entry: OutCard = { id, reversed, place, holder, seenBy };
  play.draft.apply({ op: "addEntry", uuid: requireTable(play).uuid, path: "cards", entry });
}

/** Only discards go back. */
export function reshuffle(play: Play, deck: Deck, except: readonly CardId[] = []): void {
  for (const card of discardsOf(play.draft, deck)) if (!except.includes(card.id)) putBack(play, card);
}

export function reshuffleForFool(play: Play): void {
  reshuffle(play, "minor");
  reshuffle(play, "major");
  play.note(say("PRIMROSE.Tarot.Note.Fool"), requireTable(play));
}

export interface Draw {
  /** The discard pile, unless it says otherwise. */
  to?: Spot;
  /** The card as someone with a real deck wrote it. Blank draws one at random. */
  named?: string;
  /** Cards that are still in use, and can be neither drawn nor reshuffled. */
  except?: readonly CardId[];
  /** Who may see it among the discards, if not all who see the action. */
  audience?: Audience;
}

async function pick(play: Play, deck: Deck, except: readonly CardId[]): Promise<Drawn> {
  const available = (): CardId[] => leftIn(play.draft, deck).filter((id) => !except.includes(id));
  const name = say(`PRIMROSE.Tarot.Deck.${deck}`);
  if (!available().length) {
    reshuffle(play, deck, except);
    play.note(say("PRIMROSE.Tarot.Note.Empty", { deck: name }), requireTable(play));
  }
  const left = available();
  if (!left.length) throw new Refusal("PRIMROSE.Tarot.Refused.AllHeld", { deck: name });
  // One die picks the card and which way up it lies. It is secret, since it is no roll to show.
  const face = sum(await play.dice.roll({ count: 1, sides: 2 * left.length, secret: true })) - 1;
  return { id: left[face % left.length] ?? FOOL, reversed: face >= left.length };
}

/** A real deck is shuffled on its own, so a card in our discards may be named too. */
function claim(world: World, deck: Deck, named: string, except: readonly CardId[]): Drawn {
  const card = requireCard(named);
  const values = { card: cardName({ id: card.id }), deck: say(`PRIMROSE.Tarot.Deck.${deck}`) };
  if (deckOf(card.id) !== deck) throw new Refusal("PRIMROSE.Tarot.Refused.WrongDeck", values);
  const isHeld = cardsOut(world).some(({ id, place }) => id === card.id && place !== "discard");
  if (isHeld || except.includes(card.id)) throw new Refusal("PRIMROSE.Tarot.Refused.InUse", values);
  return card;
}

/** The Fool reshuffles both decks as it is discarded. In a Challenge, that waits for the end of the round. */
export async function draw(
  play: Play,
  deck: Deck,
  { to = DISCARD, named, except = [], audience }: Draw = {},
): Promise<Drawn> {
  requireTable(play);
  const card = named ? claim(play.draft, deck, named, except) : await pick(play, deck, except);
  moveCard(play, card, to, audience);
  if (card.id === FOOL && to.place === "discard" && !isChallengeOn(play.draft)) reshuffleForFool(play);
  return card;
}

/** A minor for its value. The Fool has none, and is drawn again. */
export async function drawSuited(play: Play, named?: string): Promise<Drawn> {
  const card = await draw(play, "minor", { named });
  if (card.id !== FOOL) return card;
  if (named) throw new Refusal("PRIMROSE.Sorcery.Refused.Fool");
  return drawSuited(play);
}

/** What square brackets read. With no suited card on top of the players' discards, cards are turned until one is. */
export async function topDiscard(play: Play): Promise<Drawn> {
  const top = discardsOf(play.draft, "minor").at(-1);
  if (top && top.id !== FOOL) return top;
  await draw(play, "minor");
  return topDiscard(play);
}
