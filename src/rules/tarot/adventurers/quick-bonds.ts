import { SPANS } from "../../common/clock.ts";
import type { Play } from "../../common/play.ts";
import type { World } from "../../common/world.ts";
import { crawlIn } from "../crawl/state.ts";
import { requireTable } from "../decks.ts";

/** The world setting by which charging a Bond restores Resolve at once, and nothing is held for camp. */
export const QUICK_BONDS = "quickBonds";

export function hasQuickBonds({ campaign }: Play): boolean {
  return !!campaign.setting(QUICK_BONDS);
}

/** Each stage of a camp renews it. It lapses once the clock moves on, in case the camp is never struck. */
export function setCamping(play: Play, isCamping: boolean): void {
  const value = isCamping && hasQuickBonds(play) ? Math.floor(play.draft.time) + SPANS.turn : 0;
  play.draft.apply({ op: "set", uuid: requireTable(play).uuid, path: "crawl.campUntil", value });
}

export function isCamping(world: World): boolean {
  const { campUntil } = crawlIn(world);
  return campUntil !== 0 && world.time < campUntil;
}
