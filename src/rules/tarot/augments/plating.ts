import type { Option } from "../../common/choice.ts";
import { addToItem, type Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { say } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { gearOf } from "../items.ts";
import { augmentsThat, MOST_PLATING, type Augment } from "./augment.ts";

/** Armour under the skin. */

export function durabilityOf({ slots }: Augment): number {
  return Math.min(slots, MOST_PLATING);
}

/** The ways in which it can take a Wound for her. Its last notch does not destroy it. */
export function platingWays(doc: Doc): (Option & { take(play: Play): void })[] {
  const sound = augmentsThat(doc, "plating").filter(({ system }) => system.notches < durabilityOf(system));
  return sound.map((item) => ({
    id: item._id,
    label: say("PRIMROSE.Wound.Notch", { item: item.name }),
    take(play) {
      const notches = item.system.notches + addToItem(play, doc, item, "notches", 1);
      const values = { name: doc.name, item: item.name, notches, durability: durabilityOf(item.system) };
      play.note(say("PRIMROSE.Wound.Note.Notched", values), doc);
    },
  }));
}

/** All of hers that a tinker can work on. */
export function mendablesOf(doc: Doc): Held<{ notches: number }>[] {
  return [...gearOf(doc), ...augmentsThat(doc, "plating")];
}
