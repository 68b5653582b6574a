import * as v from "valibot";
import { announce, describeAnnouncement } from "../../common/announcement.ts";
import { line, uuids, wholeNumber } from "../../common/input.ts";
import { sendIntent } from "../../common/intents.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { say } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { adventurerOf, setCondition, shiftPoints } from "../adventurer.ts";
import { EFFECTS, giveEffect, hasEffect } from "../effects.ts";
import { harmOf, MOST_WOUNDS } from "../wounds.ts";

export const GIFTS = ["wounds", "healing", "effect", "stress", "resolve", "xp"] as const;
export const SEVERITIES = ["plain", "piercing", "critical"] as const;

const ICONS: Record<(typeof GIFTS)[number], string> = {
  wounds: "systems/primrose/icons/bleeding-wound.svg",
  healing: "systems/primrose/icons/heart-plus.svg",
  effect: "systems/primrose/icons/magic-swirl.svg",
  stress: "systems/primrose/icons/despair.svg",
  resolve: "systems/primrose/icons/meditation.svg",
  xp: "systems/primrose/icons/laurel-crown.svg",
};

const bestowInput = v.object({
  to: uuids,
  gift: v.picklist(GIFTS),
  amount: v.optional(wholeNumber(1, MOST_WOUNDS), 1),
  severity: v.optional(v.picklist(SEVERITIES), "plain"),
  effect: v.optional(v.picklist(EFFECTS), "blind"),
  reason: v.optional(line, ""),
});

/** Returns whether it could do anything to her. An intent tells of that itself. */
function give(
  play: Play,
  doc: Doc,
  { gift, amount, severity, effect, reason }: v.InferOutput<typeof bestowInput>,
): boolean {
  switch (gift) {
    case "stress":
      return !!adventurerOf(doc) && setCondition(play, doc, "stressed", true);
    case "resolve":
      return !!adventurerOf(doc) && shiftPoints(play, doc, "resolve", amount) > 0;
    case "effect":
      giveEffect(play, doc, effect, reason);
      return !hasEffect(doc, effect);
    case "wounds": {
      const cause = reason || say("PRIMROSE.Bestow.Cause");
      sendIntent(
        play,
        doc,
        harmOf({ amount, cause, piercing: severity === "piercing", critical: severity === "critical" }),
      );
      return true;
    }
    default:
      sendIntent(play, doc, gift === "xp" ? { type: "gainXp", amount } : { type: "heal", amount, unit: "wounds" });
      return true;
  }
}

/** The GM's one control for whatever befalls anyone. */
export const bestow = defineProcedure(bestowInput, {
  id: "tarot.bestow",
  gmOnly: true,

  start(play, input) {
    const docs = play.requireSome(input.to);
    const title = announce(play, say(`PRIMROSE.Bestow.Gift.${input.gift}`), ICONS[input.gift], input.reason);
    for (const doc of docs) if (!give(play, doc, input)) play.note(say("PRIMROSE.Note.Unaffected", { name: doc.name }));
    return title;
  },

  describe: describeAnnouncement,
});
