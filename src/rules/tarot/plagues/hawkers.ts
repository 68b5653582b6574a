import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../../common/announcement.ts";
import { line } from "../../common/input.ts";
import type { Play } from "../../common/play.ts";
import { rollOnTable, rowInWords } from "../../common/roll-tables.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { denizenOf } from "../adventurer.ts";
import { faceOf, valueOf } from "../cards.ts";
import { setDin } from "../crawl/arranging.ts";
import type { CrawlHook } from "../crawl/hooks.ts";
import { crowdIn, crowdName, type Din } from "../crawl/state.ts";
import { topDiscard } from "../decks.ts";

/** The slugs of the denizen and the table that are shipped. */
export const [HAWKER, OFFERS] = ["skull-hawker", "hawker-offers"];

const ICON = "systems/primrose/icons/squid-head.svg";

function requireCrowd({ draft }: Play): Din {
  const crowd = crowdIn(draft);
  if (!crowd) throw new Refusal("PRIMROSE.Hawker.Refused.Gone");
  return crowd;
}

async function arrive(play: Play, { name }: Doc, least: number): Promise<void> {
  const card = await topDiscard(play);
  const crowd = { id: "crowd", name, count: least + valueOf(card.id) };
  const modifiers = [{ value: least, source: name }];
  setDin(play, crowd, true);
  show(play, {
    type: "cards",
    label: say("PRIMROSE.Hawker.HowMany"),
    faces: [faceOf(card)],
    modifiers,
    total: crowd.count,
  });
  show(play, { type: "outcome", tone: "mixed", label: crowdName(crowd), text: say("PRIMROSE.Hawker.Surround") });
}

async function shout(play: Play, { name }: Din): Promise<void> {
  const table = await play.campaign.shippedTable(OFFERS);
  const offer = table?.rows.length ? (await rollOnTable(play, table, true)).rows.map(rowInWords).join(" ") : "";
  const text = offer || say("PRIMROSE.Hawker.Wordless");
  show(play, { type: "outcome", tone: "mixed", label: say("PRIMROSE.Hawker.Shouts", { name }), text });
}

/** A row that names a denizen with a `crowd` brings it on, and they have an offer to make at every draw. */
export const hawking: CrawlHook = {
  async event(play, { row }) {
    const doc = row.link ? await play.campaign.actor(row.link) : undefined;
    const least = denizenOf(doc)?.crowd;
    if (doc && least && !crowdIn(play.draft)) await arrive(play, doc, least);
  },
  async drawn(play) {
    const crowd = crowdIn(play.draft);
    if (crowd) await shout(play, crowd);
  },
};

/** `denizen` is a UUID. Blank brings the one that is shipped. */
export const bringHawkers = defineProcedure(v.object({ denizen: v.optional(line, "") }), {
  id: "tarot.bringHawkers",
  gmOnly: true,

  async start(play, { denizen }) {
    const here = crowdIn(play.draft);
    if (here) throw new Refusal("PRIMROSE.Hawker.Refused.Here", { crowd: crowdName(here) });
    const doc = await (denizen ? play.campaign.actor(denizen) : play.campaign.shippedActor(HAWKER));
    if (!doc) throw new Refusal("PRIMROSE.Refused.NoSuchActor");
    const least = denizenOf(doc)?.crowd;
    if (!least) throw new Refusal("PRIMROSE.Hawker.Refused.NoCrowd", { name: doc.name });
    const title = announce(play, say("PRIMROSE.Hawker.Arrive"), doc.img || ICON);
    await arrive(play, doc, least);
    await shout(play, requireCrowd(play));
    return title;
  },

  describe: describeAnnouncement,
});

export const hearOffer = defineProcedure(v.object({}), {
  id: "tarot.hearOffer",
  openTable: true,

  async start(play) {
    const crowd = requireCrowd(play);
    const title = announce(play, say("PRIMROSE.Hawker.Offer"), ICON);
    await shout(play, crowd);
    return title;
  },

  describe: describeAnnouncement,
});

export const dismissHawkers = defineProcedure(v.object({}), {
  id: "tarot.dismissHawkers",
  gmOnly: true,

  start(play) {
    const crowd = requireCrowd(play);
    setDin(play, crowd, false);
    play.note(say("PRIMROSE.Hawker.Left", { crowd: crowdName(crowd) }), play.home);
    return announce(play, say("PRIMROSE.Hawker.Peace"), ICON);
  },

  describe: describeAnnouncement,
});
