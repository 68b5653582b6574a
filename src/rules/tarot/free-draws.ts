import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../common/announcement.ts";
import { line } from "../common/input.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { Refusal, say } from "../common/text.ts";
import { cardName, DECKS, faceOf } from "./cards.ts";
import { discardsOf, draw, requireTable, reshuffle } from "./decks.ts";

/** Anyone may turn a card of the players' deck, for whatever the table has thought of. */
export const drawCard = defineProcedure(v.object({ deck: v.picklist(DECKS), card: v.optional(line, "") }), {
  id: "tarot.drawCard",
  openTable: true,

  async start(play, { deck, card: named }) {
    if (deck === "major" && !play.asker.isGM) throw new Refusal("PRIMROSE.Refused.GMOnly");
    const card = await draw(play, deck, { named });
    announce(play, cardName(card), "systems/primrose/icons/card-draw.svg", say(`PRIMROSE.Tarot.Deck.${deck}`));
    show(play, { type: "cards", faces: [faceOf(card)], modifiers: [] });
    return say("PRIMROSE.Tarot.Drawn");
  },

  describe: describeAnnouncement,
});

export const shuffleDeck = defineProcedure(v.object({ deck: v.picklist(DECKS) }), {
  id: "tarot.shuffleDeck",
  gmOnly: true,

  start(play, input) {
    const deck = say(`PRIMROSE.Tarot.Deck.${input.deck}`);
    const count = discardsOf(play.draft, input.deck).length;
    if (!count) throw new Refusal("PRIMROSE.Tarot.Refused.NoDiscards", { deck });
    reshuffle(play, input.deck);
    play.note(say("PRIMROSE.Tarot.Note.Shuffled", { deck, count }), requireTable(play));
    return announce(play, say("PRIMROSE.Tarot.Shuffle"), "systems/primrose/icons/card-exchange.svg", deck);
  },

  describe: describeAnnouncement,
});
