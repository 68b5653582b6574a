import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../../common/announcement.ts";
import { line, MAX_LINE } from "../../common/input.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import { cardName, faceOf, type CardId, type Drawn } from "../cards.ts";
import { DISCARD, moveCard } from "../decks.ts";
import { REAL_DECK } from "../fate.ts";
import { discardFaceDown, faceDownOf } from "./face-down.ts";
import { mayMulligan } from "./gm-hand.ts";
import { deal, drawInto, playFaceUp, requireInHand, stun, stunnedOf } from "./hands.ts";
import { enterAsFighter, enterRound, GM_HAND, handOf, requireFigure, updateFighter, type Figure } from "./state.ts";

/** For talents, powers and rulings that Primrose knows nothing of. */

/** A card of her hand, or her face-down one. */
function giveUp(play: Play, by: Figure, id: CardId): Drawn {
  const faceDown = faceDownOf(play.draft, by);
  if (faceDown?.id !== id) return requireInHand(play.draft, by, id);
  discardFaceDown(play, by);
  return faceDown;
}

export const playFreely = defineProcedure(v.object({ card: line }), {
  id: "tarot.playFreely",
  start(play, input) {
    const by = enterAsFighter(play);
    const card = giveUp(play, by, input.card);
    const title = say("PRIMROSE.Challenge.Step.Plays", { name: by.doc.name, card: cardName({ id: card.id }) });
    announce(play, cardName({ id: card.id }), "systems/primrose/icons/card-play.svg", by.doc.name);
    show(play, { type: "cards", faces: [faceOf(card)], modifiers: [] });
    show(play, { type: "text", text: say("PRIMROSE.Challenge.Fiction") });
    playFaceUp(play, by, card);
    return title;
  },
  describe: describeAnnouncement,
});

/** A card from her hand also pays off a Stun. */
export const discard = defineProcedure(v.object({ card: line }), {
  id: "tarot.discard",
  start(play, input) {
    const by = enterAsFighter(play);
    const stunned = input.card === by.laid.card ? undefined : stunnedOf(play.draft, by.hand);
    moveCard(play, giveUp(play, by, input.card), DISCARD);
    if (stunned) updateFighter(play, stunned.id, ({ stuns }) => ({ stuns: stuns - 1 }));
    return say("PRIMROSE.Challenge.Step.Discards", { name: by.doc.name, card: cardName({ id: input.card }) });
  },
});

/** Draws one more card, or takes in those that she has drawn from a real deck. */
export const takeCards = defineProcedure(
  v.object({ named: v.optional(v.pipe(v.string(), v.maxLength(2 * MAX_LINE)), "") }),
  {
    id: "tarot.takeCards",
    async start(play, { named }) {
      const by = enterAsFighter(play);
      const written = play.campaign.setting(REAL_DECK) ? named.split(/[;,](?!\s*rev)/i) : [];
      const names = written.map((name) => name.trim()).filter(Boolean);
      for (const name of names.length ? names : [""]) await drawInto(play, by.hand, name);
      return say("PRIMROSE.Challenge.Step.Draws", { name: by.doc.name, count: names.length || 1 });
    },
  },
);

export const mulligan = defineProcedure(v.object({}), {
  id: "tarot.mulligan",
  gmOnly: true,
  async start(play) {
    enterRound(play);
    if (!mayMulligan(play.draft)) throw new Refusal("PRIMROSE.Challenge.Refused.Mulligan");
    for (const card of handOf(play.draft, GM_HAND)) moveCard(play, card, DISCARD);
    await deal(play, GM_HAND);
    return say("PRIMROSE.Challenge.Step.Mulligan");
  },
});

export const stunFighter = defineProcedure(v.object({}), {
  id: "tarot.stun",
  gmOnly: true,
  start(play) {
    enterRound(play);
    stun(play, requireFigure(play, play.home.uuid).doc);
    return say("PRIMROSE.Challenge.Stun");
  },
});
