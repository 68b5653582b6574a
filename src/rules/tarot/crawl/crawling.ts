import * as v from "valibot";
import { announce, describeAnnouncement, openOffers } from "../../common/announcement.ts";
import { UNITS } from "../../common/clock.ts";
import { line } from "../../common/input.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { say } from "../../common/text.ts";
import { Meatgrinder } from "./meatgrinder.ts";
import { crawlIn } from "./state.ts";
import { passWatch } from "./watch.ts";

export const PACES = ["watch", "careful", "noise"] as const;

const ICONS = {
  watch: "systems/primrose/icons/sands-of-time.svg",
  careful: "systems/primrose/icons/footprint.svg",
  noise: "systems/primrose/icons/ringing-bell.svg",
};

/** A watch, a watch of careful movement with its extra draw, or the extra draw of a loud noise, which takes no time. */
export const crawlOn = defineProcedure(
  v.object({ pace: v.optional(v.picklist(PACES), "watch"), cards: v.optional(line, "") }),
  {
    id: "tarot.crawlOn",
    gmOnly: true,

    async start(play, { pace, cards }) {
      const title = announce(play, say(`PRIMROSE.Crawl.Title.${pace}`), ICONS[pace]);
      if (pace !== "noise") passWatch(play, crawlIn(play.draft).watch * UNITS.minutes);
      await Meatgrinder.turn(play, cards, async (grinder) => {
        await grinder.resolve(await grinder.pull(), pace === "noise" ? "encounter" : undefined);
        if (pace === "careful") await grinder.resolve(await grinder.pull(say("PRIMROSE.Crawl.ExtraDraw")), "gutter");
      });
      return title;
    },

    choices: openOffers,
    describe: describeAnnouncement,
  },
);
