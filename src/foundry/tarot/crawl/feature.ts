import type { Feature } from "../../common/feature.ts";

/** The Meatgrinder, camp and city. */
export const crawl: Feature = {
  tools: [
    {
      label: "PRIMROSE.Crawl.Open",
      glyph: "flicker",
      open: async () => (await import("./crawl-window.ts")).openCrawl(),
    },
  ],
};
