import { viewOf } from "../common/hazards.ts";
import { livingOn } from "../common/laws.ts";
import type { Play } from "../common/play.ts";
import type { Text } from "../common/text.ts";
import { WATCH, type Watch } from "./watch.ts";

/** `source` names whatever has changed it from the usual. */
export type Rhythm = { meals: number; healings: number; source?: Text };

/** How many meals and healings fall in a watch, for each person aboard. The day watch takes the odd one. */
export function rhythmOf(play: Play, { from, to, isDay }: Watch): Rhythm {
  const { times, note } = livingOn(viewOf(play), to);
  const inFullWatch = isDay ? Math.ceil(times / 2) : Math.floor(times / 2);
  // They are spread evenly and the last ends the watch, so a short watch has missed only the earlier ones.
  const count = Math.ceil((inFullWatch * (to - from)) / WATCH);
  return { meals: count, healings: count, source: isDay || count ? note : undefined };
}
