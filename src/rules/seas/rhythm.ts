import type { Play } from "../common/play.ts";
import type { Text } from "../common/text.ts";
import type { Watch } from "./watch.ts";

/** `source` names whatever has changed it from the usual. */
export type Rhythm = { meals: number; healings: number; source?: Text };

/** How many meals and healings fall in a watch, for each person aboard. */
export function rhythmOf(_play: Play, { isDay }: Watch): Rhythm {
  const count = isDay ? 1 : 0;
  return { meals: count, healings: count };
}
