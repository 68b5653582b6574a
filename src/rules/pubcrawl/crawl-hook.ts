import { refTo } from "../common/world.ts";
import type { CrawlHook } from "../tarot/crawl/hooks.ts";
import { HANGOVER, offerChange } from "./hangover.ts";
import { sleepOff } from "./sobriety.ts";

/** A camp or a stay in the City is a full night's rest, and carousing there ends on the same Hangover table. */
export const crawlHook: CrawlHook = {
  camp: sleepOff,
  city: sleepOff,
  async hangover(play, doc, { value, row }) {
    // The GM may have given the City a table of her own, whose rows mean something else.
    const ours = await play.campaign.shippedTable(HANGOVER);
    if (ours?.rows.some(({ id, name }) => id === row.id && name === row.name))
      await offerChange(play, refTo(doc), value);
  },
};
