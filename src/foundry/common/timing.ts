import { spanInWords, timeInWords } from "../../rules/common/clock.ts";
import type { Affliction } from "../../rules/common/hazards.ts";
import { say, type Text } from "../../rules/common/text.ts";

/** How something that runs by the clock stands now, and when it ends, if it does. */
export function timingOf({ start, length }: Pick<Affliction, "start" | "length">): { when: Text; ends: Text } {
  const now = game.time.worldTime;
  const [state, span] = now < start ? ["starts", start - now] : [length ? "left" : "open", start + length - now];
  return {
    when: say(`PRIMROSE.Timed.When.${state}`, { span: spanInWords(span) }),
    ends: length ? say("PRIMROSE.Timed.Ends", { time: timeInWords(start + length) }) : "",
  };
}
