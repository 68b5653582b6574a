import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../../common/announcement.ts";
import { line } from "../../common/input.ts";
import { rollKeeper, type Kept } from "../../common/kept-rolls.ts";
import { actorToFill } from "../../common/newcomer.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { listOf, Refusal, say } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { adventurerOf, requireAdventurer } from "../adventurer.ts";
import { cardName, CARDS, faceOf, FOOL, type CardId } from "../cards.ts";
import { FIRST_MOTIF_CARDS, SPREAD_SIZE, SUITED } from "./chart.ts";
import { lookUp, pickFrom, requireShipped, requireTyped } from "./dealing.ts";
import { KIT_ROW } from "./kit.ts";

export const DIVINATION_ICON = "systems/primrose/icons/crystal-ball.svg";

/** The row for her kit is laid with the rest, so that taking it or leaving it is no way to a second draw. */
export const CARDS_LAID = SPREAD_SIZE + KIT_ROW.length;

const spreadSchema = v.object({
  cards: v.pipe(v.array(v.picklist(SUITED)), v.length(CARDS_LAID)),
  /** The place for which the Fool turned up, if it did. */
  fool: v.nullable(v.number()),
  /** As the tables read when the cards were laid. */
  motifs: v.array(v.string()),
});

export type Spread = v.InferOutput<typeof spreadSchema>;

export function isBuilt(doc: Doc): boolean {
  return Object.values(adventurerOf(doc)?.attributes ?? {}).some(Boolean);
}

export function isBlank(doc: Doc): boolean {
  return !isBuilt(doc) && adventurerOf(doc)?.motifs.some(Boolean) === false;
}

export const spreads = rollKeeper<Spread>("tarot", spreadSchema, isBuilt);

/** What is on record for the adventurer whom this step is about. It refuses a sheet that cannot be divined for. */
export function spreadSoFar(play: Play): Kept<Spread> | undefined {
  const actor = actorToFill(play);
  if (actor && isBuilt(requireAdventurer(play, actor.uuid).doc)) {
    throw new Refusal("PRIMROSE.Divination.Refused.Built", { name: actor.name });
  }
  return spreads.find(play.draft, play.asker, actor);
}

async function deal(play: Play, typed: (CardId | undefined)[]): Promise<Pick<Spread, "cards" | "fool">> {
  let deck = CARDS.minor.filter((id) => !typed.includes(id));
  const cards: CardId[] = [];
  let fool = null;
  while (cards.length < CARDS_LAID) {
    const card = typed[cards.length] ?? (await pickFrom(play, deck));
    deck = deck.filter((id) => id !== card);
    if (card === FOOL) fool = cards.length;
    else cards.push(card);
  }
  return { cards, fool };
}

async function motifsOf(play: Play, cards: CardId[]): Promise<string[]> {
  const [descriptors, professions] = await Promise.all([
    requireShipped(play, "motif-descriptors"),
    requireShipped(play, "motif-professions"),
  ]);
  const motifs = [];
  for (const place of FIRST_MOTIF_CARDS) {
    const [first = "", second = ""] = cards.slice(place);
    motifs.push(`${await lookUp(play, descriptors, first)} ${await lookUp(play, professions, second)}`);
  }
  return motifs;
}

const layInput = v.object({ named: v.optional(v.pipe(v.array(line), v.maxLength(CARDS_LAID)), []) });

/** The chat shows only the faces, and leaves their meaning for her window to tell. */
export const laySpread = defineProcedure(layInput, {
  id: "tarot.laySpread",
  openTable: true,

  async start(play, { named }) {
    const earlier = spreadSoFar(play);
    if (earlier && !play.asker.isGM) throw new Refusal("PRIMROSE.Divination.Refused.Laid");
    const { cards, fool } = await deal(play, requireTyped(named));
    spreads.keep(play, { cards, fool, motifs: await motifsOf(play, cards) }, earlier);

    const typed = named.filter(Boolean).length;
    const eleven = cards.slice(0, SPREAD_SIZE).map((id) => ({ id, reversed: false }));
    play.note(say("PRIMROSE.Divination.Note.Laid", { cards: listOf(eleven.map(cardName)) }), play.home);
    if (fool !== null) play.note(say("PRIMROSE.Divination.Note.Fool"), play.home);
    if (typed) play.note(say("PRIMROSE.Divination.Note.Typed", { count: typed }), play.home);
    const title = say(earlier ? "PRIMROSE.Divination.Card.LaidAgain" : "PRIMROSE.Divination.Card.Laid");
    announce(play, title, DIVINATION_ICON);
    show(play, { type: "cards", faces: eleven.map(faceOf), modifiers: [] });
    return title;
  },

  describe: describeAnnouncement,
});
