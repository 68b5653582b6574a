import type { View } from "../common/hazards.ts";
import type { Play } from "../common/play.ts";
import type { Text } from "../common/text.ts";
import type { Doc, Ref } from "../common/world.ts";
import type { SeaCheck } from "./sea.ts";
import type { Watch } from "./watch.ts";

/** Something whose time has come. Its `id` is the same on every client, and is never used for another. */
export type Due = { id: string; text: Text; isGrave?: boolean; apply(play: Play): void | Promise<void> };

/** The code behind a sea's `peril`. */
export interface Peril {
  /** The vessel has just come onto this sea. */
  enter?(play: Play, ship: Ref): void | Promise<void>;
  /** It is about to leave this sea. */
  leave?(play: Play, ship: Ref): void | Promise<void>;
  /** Why no watch can be sailed here now, if there is a reason. */
  holdsBack?(view: View, ship: Doc): Text | undefined;
  /** Takes the place of a day's fishing here. `fisher` is absent when the unnamed hands do it. */
  fish?(play: Play, watch: Watch, fisher: Doc | undefined): void | Promise<void>;
  /** One of this sea's checks has come up, with the outcome `peril`. */
  found?(play: Play, watch: Watch, check: SeaCheck): void | Promise<void>;
  /** Ends every watch on any sea, since a peril may follow the vessel. */
  watch?(play: Play, watch: Watch, isHere: boolean): void | Promise<void>;
  /** What has fallen due by now, on any sea. */
  dues?(view: View, ship: Doc): Due[];
}
