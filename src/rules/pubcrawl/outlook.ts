import type { Outlook } from "../common/outlook.ts";
import { say } from "../common/text.ts";
import { TABLE } from "../common/world.ts";
import { nightIn } from "./night.ts";

export const outlook: Outlook = {
  game: "tarot",
  cast: {},

  timers({ world }, { type }) {
    const night = type === TABLE ? nightIn(world) : undefined;
    const what = say("PRIMROSE.Glance.Closing");
    return night?.isOn ? [{ id: "closing", what, at: night.closes, event: "begins", fallsDue: true }] : [];
  },

  // The morning after is asked once the crawl is over.
  underWay: ({ world }, { procedure, isAwaited }) =>
    procedure.startsWith("pubcrawl.") && (isAwaited || nightIn(world).isOn)
      ? say("PRIMROSE.Night.UnderWay.pubcrawl")
      : undefined,
};
