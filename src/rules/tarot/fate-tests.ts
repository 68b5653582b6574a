import * as v from "valibot";
import { announce, describeAnnouncement, memosIn, openOffers, remember } from "../common/announcement.ts";
import { refuseInComa } from "../common/hazards.ts";
import { line, uuid, uuids } from "../common/input.ts";
import { sum } from "../common/numbers.ts";
import type { Part } from "../common/parts.ts";
import type { Story } from "../common/play.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { Refusal, say, type Text } from "../common/text.ts";
import type { Doc } from "../common/world.ts";
import { isDown, personOf } from "./adventurer.ts";
import { suitName, SUITS, type Suit } from "./cards.ts";
import { afterFate, askFate, barToTrial, chosenFavors, testFate } from "./fate.ts";
import type { Favor } from "./favor.ts";
import type { Verdict } from "./verdict.ts";

export const SUIT_ICONS: Record<Suit, string> = {
  swords: "systems/primrose/icons/crossed-swords.svg",
  pentacles: "systems/primrose/icons/pentacle.svg",
  cups: "systems/primrose/icons/jeweled-chalice.svg",
  wands: "systems/primrose/icons/crystal-wand.svg",
};

/** Favor or disfavor that the table grants, with its reason, and whether the task needs quiet. */
const circumstance = {
  favor: v.optional(v.picklist([-1, 0, 1]), 0),
  reason: v.optional(line, ""),
  quiet: v.optional(v.boolean(), false),
};

export function granted({ favor, reason }: { favor: number; reason: string }): Favor[] {
  return favor ? [{ value: favor, source: reason || say("PRIMROSE.Fate.Circumstance") }] : [];
}

function titleFor(suit: Suit): Text {
  return say("PRIMROSE.Fate.Title", { suit: suitName(suit) });
}

function refuseUnlessAble(doc: Doc): Doc {
  if (!personOf(doc)) throw new Refusal("PRIMROSE.Adventurer.Refused.NotOne", { name: doc.name });
  if (isDown(doc)) throw new Refusal("PRIMROSE.Adventurer.Refused.Down", { name: doc.name });
  return doc;
}

export const fateInput = v.object({
  suit: v.picklist(SUITS),
  motif: v.optional(line, ""),
  helper: v.optional(uuid),
  resolve: v.optional(v.boolean(), false),
  /** From a real deck. */
  card: v.optional(line, ""),
  ...circumstance,
});

export const test = defineProcedure(fateInput, {
  id: "tarot.test",

  async start(play, input) {
    const { suit, quiet } = input;
    const doc = refuseInComa(play, refuseUnlessAble(play.require(play.home.uuid)));
    const helper = input.helper && input.helper !== doc.uuid ? play.require(input.helper).name : undefined;
    const help = helper ? [{ value: 1, source: say("PRIMROSE.Fate.Help", { name: helper }) }] : [];
    const title = announce(play, titleFor(suit), SUIT_ICONS[suit], doc.name);
    const chosen = barToTrial(play, input) ? [] : chosenFavors(play, doc, input);
    await testFate(play, doc, { suit, quiet, favors: [...chosen, ...help, ...granted(input)] }, input.card);
    if (helper) play.note(say("PRIMROSE.Fate.Shares", { name: helper }));
    return title;
  },

  choices: openOffers,
  describe: describeAnnouncement,
});

const HITS: Record<Verdict, number> = { "great-success": 2, success: 1, failure: 0, "great-failure": -1 };
const GROUP_HITS = "groupHits";

const countHits = afterFate("tarot.countHits", (play, { verdict }) => {
  remember(play, GROUP_HITS, HITS[verdict]);
});

/** Worked out afresh for each drawing of the card, so that it follows an Undo of either test. */
function groupOutcome(story: Story): Part[] {
  const hits = memosIn(story, GROUP_HITS).map(Number);
  if (hits.length < 2) return [];
  const total = sum(hits);
  const result = total >= 2 ? "success" : total === 1 ? "tight" : total === 0 ? "failure" : "disaster";
  const tone = total >= 2 ? "good" : total === 1 ? "mixed" : "bad";
  return [
    {
      type: "outcome",
      tone,
      label: say(`PRIMROSE.Fate.Group.${result}`),
      text: say("PRIMROSE.Fate.Group.Hits", { total }),
    },
  ];
}

/** The best and the worst at it. Of equals, the first named is the best and the last the worst. */
function champions(docs: Doc[], suit: Suit): Doc[] {
  const ranked = docs.toSorted((a, b) => (personOf(b)?.attributes[suit] ?? 0) - (personOf(a)?.attributes[suit] ?? 0));
  if (ranked.length < 2) throw new Refusal("PRIMROSE.Fate.Group.TooFew");
  return ranked.filter((_, index) => index === 0 || index === ranked.length - 1);
}

/** The GM asks each of them for a test, or the whole group for one. */
export const callTest = defineProcedure(
  v.object({ to: uuids, suit: v.picklist(SUITS), asGroup: v.optional(v.boolean(), false), ...circumstance }),
  {
    id: "tarot.callTest",
    gmOnly: true,

    start(play, input) {
      const { suit, asGroup, reason, quiet } = input;
      const docs = play.requireSome(input.to).map(refuseUnlessAble);
      const trial = { suit, quiet, favors: granted(input), then: asGroup ? countHits.with(null) : undefined };
      for (const doc of asGroup ? champions(docs, suit) : docs) askFate(play, doc, trial, "");
      const title = asGroup ? say("PRIMROSE.Fate.Group.Title", { suit: suitName(suit) }) : titleFor(suit);
      return announce(play, title, SUIT_ICONS[suit], reason);
    },

    choices: openOffers,
    describe: (story) => [...describeAnnouncement(story), ...groupOutcome(story)],
  },
);

export const testSequels = [countHits];
