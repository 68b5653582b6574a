import type { Play } from "../common/play.ts";
import type { Doc, Ref } from "../common/world.ts";
import type { Drawn } from "./cards.ts";

/** What other rules may add to tests and Wounds. Either can come on another game's card, so they only note and ask. */
export interface Watcher {
  /** For a test's first card, and again for a push. The new card is the last. */
  fateTurned?(play: Play, test: { who: Ref; cards: Drawn[] }): void;
  /** She has taken a Wound, in whatever way. A denizen takes all those of one blow together. */
  wounded?(play: Play, doc: Doc): void;
}

export const WATCHERS: Watcher[] = [];
