import type { Held } from "../common/items.ts";
import type { Play } from "../common/play.ts";
import type { Ref } from "../common/world.ts";
import type { Gear } from "./items.ts";
import { threatenTank } from "./weapons/tank.ts";

/** What other rules may add when something befalls a piece of gear. */
export interface GearHook {
  /** It has taken its last notch. */
  destroyed?(play: Play, owner: Ref, item: Held<Gear>): void;
}

export const GEAR_HOOKS: GearHook[] = [{ destroyed: threatenTank }];
