import type { Feature } from "../../common/feature.ts";
import { isTarotInPlay } from "../fate/feature.ts";

/** The Meatgrinder, camp and city. */
export const crawl: Feature = {
  tools: [
    {
      label: "PRIMROSE.Crawl.Open",
      glyph: "flicker",
      isOffered: isTarotInPlay,
      open: async () => (await import("./crawl-window.ts")).openCrawl(),
    },
  ],
};
