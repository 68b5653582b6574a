import type { Play } from "../common/play.ts";
import type { ItemData, Ref } from "../common/world.ts";

/** Adds to one of her Items' counts, or takes from it. Returns how much it really changed. */
export function shiftCount(play: Play, { uuid }: Ref, item: ItemData, path: string, by: number): number {
  return play.draft.add({ uuid, within: { id: item._id, name: item.name }, path, by });
}

/** Uses up some of a stack. An empty one stays on her sheet, to show what has run out. */
export function useUp(play: Play, owner: Ref, item: ItemData, count = 1): number {
  return Math.abs(shiftCount(play, owner, item, "quantity", -count));
}
