import type { Story } from "../rules/common/play.ts";
import type { Context } from "./context.ts";
import { liveSteps, storyOf } from "./story.ts";

/** The action of that kind which an actor began last, as it now stands. Undone ones do not count. */
export function latestStory({ archive }: Context, home: string, procedure: string): Story | undefined {
  for (const { record } of archive.list(home, "steps")) {
    const action = record.action.procedure === procedure ? archive.action(home, record.action.id) : undefined;
    const live = action ? liveSteps(action) : [];
    if (live[0]?.id === record.id) return storyOf(live);
  }
  return undefined;
}
