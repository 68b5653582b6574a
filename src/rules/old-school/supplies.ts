import { addToItem } from "../common/items.ts";
import type { Play } from "../common/play.ts";
import type { ItemData, Ref } from "../common/world.ts";

/** Uses up some of a stack. An empty one stays on her sheet, to show what has run out. */
export function useUp(play: Play, owner: Ref, item: ItemData, count = 1): number {
  return Math.abs(addToItem(play, owner, item, "quantity", -count));
}
