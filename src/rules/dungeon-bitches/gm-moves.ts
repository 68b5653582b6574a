import * as v from "valibot";
import { announce, describeAnnouncement } from "../common/announcement.ts";
import { line, uuid, uuids, wholeNumber } from "../common/input.ts";
import { sendIntent } from "../common/intents.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { Refusal, say, type Text } from "../common/text.ts";
import { refTo, type Doc } from "../common/world.ts";
import { shiftBonds } from "./bonds.ts";
import { causeInput, causeOf } from "./causes.ts";
import { refuseIfBroken, requireCharacter, statName, STATS } from "./character.ts";
import { makeHelpless } from "./helpless.ts";
import { findMove } from "./move.ts";
import { invitationToRoll } from "./roll-terms.ts";

export const GIFTS = ["hurt", "heal", "experience", "bond", "helpless"] as const;
export const MAX_GIFT = 20;

const ICONS = {
  hurt: "systems/primrose/icons/bleeding-wound.svg",
  heal: "systems/primrose/icons/bandage-roll.svg",
  experience: "systems/primrose/icons/upgrade.svg",
  bond: "systems/primrose/icons/chained-heart.svg",
  helpless: "systems/primrose/icons/manacles.svg",
};

const giveInput = v.object({
  gift: v.picklist(GIFTS),
  to: uuids,
  amount: wholeNumber(1, MAX_GIFT),
  /** Whom the Bond is on. */
  on: v.optional(uuid),
  reason: v.optional(line, ""),
  ...causeInput.entries,
});

/** The GM hands something out, with no roll. */
export const give = defineProcedure(giveInput, {
  id: "dungeon-bitches.give",
  gmOnly: true,

  start(play, input) {
    const { gift, amount, on, reason } = input;
    for (const doc of play.requireSome(input.to)) {
      if (gift === "hurt")
        sendIntent(play, doc, { type: "harm", amount, unit: "hurt", cause: causeOf(input), price: false });
      else if (gift === "helpless") makeHelpless(play, doc, { what: reason || say("PRIMROSE.Hope.Threat") });
      else if (gift === "heal") sendIntent(play, doc, { type: "heal", amount, unit: "hurt" });
      else if (gift !== "bond") sendIntent(play, doc, { type: "gainXp", amount });
      else if (on) shiftBonds(play, doc, play.require(on), amount);
    }
    if (gift === "bond" && !play.draft.changes.length) throw new Refusal("PRIMROSE.Refused.BondOnWhom");
    const title = say(`PRIMROSE.Give.Title.${gift}`);
    announce(play, title, ICONS[gift], reason);
    return reason ? say("PRIMROSE.Give.Because", { title, reason }) : title;
  },

  describe: describeAnnouncement,
});

const askInput = v.object({
  to: uuids,
  /** A slug, or else a stat by itself. */
  move: v.optional(line),
  stat: v.optional(v.picklist(STATS)),
  /** The Hurt at stake, for a move that has one. With 0 the GM names it after the roll. */
  stake: v.optional(wholeNumber(0, MAX_GIFT), 0),
  reason: v.optional(line, ""),
  ...causeInput.entries,
});

function nameOfRoll(docs: Doc[], { move, stat }: v.InferOutput<typeof askInput>): Text {
  if (move === undefined) {
    if (!stat) throw new Refusal("PRIMROSE.Refused.NeedsStat");
    return statName(stat);
  }
  const lacking = docs.find((doc) => !findMove(doc, move));
  if (lacking) throw new Refusal("PRIMROSE.Refused.NoSuchMove", { name: lacking.name, move });
  return docs.map((doc) => findMove(doc, move)?.name)[0] ?? move;
}

/** The GM asks each of them for a roll. Each answers with a card of her own. */
export const askForMove = defineProcedure(askInput, {
  id: "dungeon-bitches.askForMove",
  gmOnly: true,

  start(play, input) {
    const docs = play.requireSome(input.to).map(({ uuid: each }) => requireCharacter(play, each).doc);
    docs.forEach(refuseIfBroken);
    const { move, stat, reason } = input;
    const stake = input.stake ? { amount: input.stake, cause: causeOf(input) } : undefined;
    play.ask({
      prompt: stake ? say("PRIMROSE.Roll.AtStake", { amount: stake.amount, cause: stake.cause.label }) : "",
      choosers: docs.map(refTo),
      wants: "each",
      options: [{ id: "roll", label: say("PRIMROSE.Ask.Roll") }],
      next: invitationToRoll({ move, stat, stake }),
    });
    const title = say("PRIMROSE.Ask.Title", { move: nameOfRoll(docs, input) });
    return announce(play, title, "systems/primrose/icons/rolling-dices.svg", reason);
  },

  describe: describeAnnouncement,
});
