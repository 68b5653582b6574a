import type { Play } from "../../common/play.ts";
import type { Doc, Row } from "../../common/world.ts";

/** A row that has come up. `text` has its brackets filled in. */
export type Happening = { value: number; row: Row; text: string };

type Done = void | Promise<void>;

/** What other rules may add to the crawl. Each runs within the step, so it may change, show and ask, and is undone with it. */
export interface CrawlHook {
  /** A Meatgrinder row happens. Its `link` may name a denizen or an Item that starts something, such as a din. */
  event?(play: Play, happening: Happening): Done;
  /** A step has made all its draws on the Meatgrinder. */
  drawn?(play: Play): Done;
  /** For each of the guild, as she wakes from a camp. */
  camp?(play: Play, doc: Doc): Done;
  /** As she takes her City Action. */
  city?(play: Play, doc: Doc): Done;
  hangover?(play: Play, doc: Doc, happening: Happening): Done;
}

export const CRAWL_HOOKS: CrawlHook[] = [];

export async function runHooks(run: (hook: CrawlHook) => Done): Promise<void> {
  for (const hook of CRAWL_HOOKS) await run(hook);
}
