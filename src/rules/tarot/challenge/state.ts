import type { Entry, Settable } from "../../common/changes.ts";
import type { Play } from "../../common/play.ts";
import { Refusal } from "../../common/text.ts";
import { tableIn, type Doc, type World } from "../../common/world.ts";
import { isDown } from "../adventurer.ts";
import type { CardId } from "../cards.ts";
import { cardsAt, requireTable, type OutCard } from "../decks.ts";
import { hasEffect } from "../effects.ts";

export const SIDES = ["guild", "foes"] as const;
export type Side = (typeof SIDES)[number];

/** The holder of the one hand from which the GM plays all her fighters. */
export const GM_HAND = "gm";

/** A face-down action. `favor` is what was bought or granted as it was laid. */
export type Laid = { card: CardId; action: string; way: string; target: string; onTurn: boolean; favor: number };

export const NOTHING_LAID: Laid = { card: "", action: "", way: "", target: "", onTurn: false, favor: 0 };

/** Her `id` is her actor's UUID. */
export type Fighter = {
  id: string;
  side: Side;
  /** The holder of the hand that she plays from. */
  hand: string;
  /** Several foes may name the same card. */
  initiative: CardId;
  /** The `call` that gave her this round's turn, or 0. */
  calledAt: number;
  acted: boolean;
  /** Cards that she has yet to discard. */
  stuns: number;
  zone: string;
  laid: Laid;
  /** Ids of her Items: weapons to reload, one for each shot that missed, and what lies on the ground. */
  unloaded: string[];
  strays: string[];
  dropped: string[];
};

/** What an Item has left in the fight, such as a cloud or a lit fuse. `item` is that Item, as JSON. */
export type Lingering = {
  id: string;
  kind: string;
  item: string;
  /** The fighter who left it, in which round, and with what card and value. */
  by: string;
  round: number;
  card: CardId;
  value: number;
  zone: string;
  /** The fighters whom it reaches. */
  inside: string[];
};

export type Challenge = {
  round: number;
  /** Names this round apart from every other, of any Challenge. */
  deal: string;
  /** How many of this round's steps stand. */
  steps: number;
  /** The number that has been reached, and how many calls that took. Both are 0 while Initiative is being laid. */
  count: number;
  call: number;
  /** The Fool has been in a hand this round. */
  fool: boolean;
  zones: boolean;
  engagement: boolean;
  fighters: Fighter[];
  /** Initiative cards that have been turned over. */
  shown: { id: CardId }[];
  engaged: { id: string; pair: string[] }[];
  lingering: Lingering[];
};

/** A fighter with her sheet, as both stood when she was read. */
export type Figure = Fighter & { doc: Doc };

export function challengeIn(world: World): Challenge | undefined {
  const challenge = tableIn(world)?.system.challenge as Challenge | undefined;
  return challenge?.round ? challenge : undefined;
}

/** Anyone whose actor or token was deleted is passed over. */
export function figuresIn(world: World): Figure[] {
  return (challengeIn(world)?.fighters ?? []).flatMap((fighter) => {
    const doc = world.read(fighter.id);
    return doc ? [{ ...fighter, doc }] : [];
  });
}

export function figureIn(world: World, id: string): Figure | undefined {
  return figuresIn(world).find((figure) => figure.id === id);
}

export function requireFigure(play: Play, id: string): Figure {
  const figure = figureIn(play.draft, id);
  if (!figure) throw new Refusal("PRIMROSE.Challenge.Refused.NotIn", { name: play.require(id).name });
  return figure;
}

export function isAble({ doc }: Figure): boolean {
  return !isDown(doc) && !hasEffect(doc, "knockout");
}

export function handOf(world: World, holder: string): OutCard[] {
  return cardsAt(world, { place: "hand", holder });
}

export function setChallenge(play: Play, fields: Partial<Record<keyof Challenge, Settable>>): void {
  play.draft.setAll(requireTable(play).uuid, "challenge", fields);
}

/** Lists change an entry at a time, so that a step can be undone after later ones that left its entries alone. */
export function setListed(
  play: Play,
  list: "fighters" | "shown" | "engaged" | "lingering",
  entry: Entry,
  isListed: boolean,
): void {
  const op = isListed ? "addEntry" : "removeEntry";
  play.draft.apply({ op, uuid: requireTable(play).uuid, path: `challenge.${list}`, entry });
}

export function updateFighter(play: Play, id: string, change: (fighter: Fighter) => Partial<Fighter>): void {
  const fighter = challengeIn(play.draft)?.fighters.find((each) => each.id === id);
  if (fighter) play.draft.putEntry(requireTable(play).uuid, "challenge.fighters", { ...fighter, ...change(fighter) });
}

/**
 * Every step of a round begins here. Undo refuses to restore a value that has changed since, so rewriting `deal` keeps
 * a step from being undone in a later round, and counting it keeps its round from being undone from under it.
 */
export function enterRound(play: Play): Challenge {
  const challenge = challengeIn(play.draft);
  if (!challenge) throw new Refusal("PRIMROSE.Challenge.Refused.NotOn");
  setChallenge(play, { deal: "" });
  setChallenge(play, { deal: challenge.deal });
  play.draft.add({ uuid: requireTable(play).uuid, path: "challenge.steps", by: 1 });
  return challenge;
}

/** The fighter on whose sheet the step began. Owning a denizen gives a player no right to the GM's cards. */
export function enterAsFighter(play: Play): Figure {
  enterRound(play);
  const figure = requireFigure(play, play.home.uuid);
  if (figure.hand === GM_HAND && !play.asker.isGM) throw new Refusal("PRIMROSE.Refused.GMOnly");
  return figure;
}
