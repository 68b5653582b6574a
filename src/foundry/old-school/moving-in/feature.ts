import type { Feature } from "../../common/feature.ts";

/** Importing from the `ose` system, and from stat blocks. */
export const movingIn: Feature = {
  tools: [
    {
      label: "PRIMROSE.MovingIn.Open",
      glyph: "inbox",
      isMinor: true,
      isOffered: () => game.user.isGM,
      open: async () => (await import("./moving-in-window.ts")).openMovingIn(),
    },
  ],
};
