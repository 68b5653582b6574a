import * as v from "valibot";
import { line, nonEmptyLine, wholeNumber } from "../../common/input.ts";
import { requireAmong, type Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { checked, defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { requireAdventurer } from "../adventurer.ts";
import { placeName, slotsOf } from "../adventurers/slots.ts";
import { EFFECTS } from "../effects.ts";
import { CARRIED_AT } from "../items.ts";
import { AUGMENT, augmentsOf, AUGMENTS_SETTING, POWERS, UNUSED, type Augment } from "./augment.ts";

export const [MOST_COPIES, MOST_HANDS, MOST_SLOTS, MOST_SURCHARGE] = [9, 4, 21, 1000];

/** The action's home, and one of her augments. */
export function ownAugment(play: Play, id: string): [Doc, Held<Augment>] {
  const { doc } = requireAdventurer(play, play.home.uuid);
  return [doc, requireAmong(augmentsOf(doc), id, doc)];
}

/** Refuses a step that has left more over in any place than there was `before`. */
export function requireFit(play: Play, before: Doc): void {
  const [was, now] = [slotsOf(before), slotsOf(play.require(before.uuid))];
  for (const place of CARRIED_AT) {
    const count = now[place].used - now[place].max;
    if (count > Math.max(0, was[place].used - was[place].max))
      throw new Refusal("PRIMROSE.Augment.Refused.NoRoom", { name: before.name, place: placeName(place), count });
  }
}

export function hasRoomFor(doc: Doc, { name, system }: Held<Augment>): boolean {
  const copies = augmentsOf(doc).filter((held) =>
    system.slug ? held.system.slug === system.slug : held.name === name,
  );
  return copies.length < system.most;
}

const augmentSource = v.object({
  name: nonEmptyLine,
  type: v.literal(AUGMENT),
  img: v.optional(v.string()),
  system: v.looseObject({
    slug: line,
    summary: line,
    costsResolve: v.boolean(),
    effect: v.picklist(["", ...EFFECTS]),
    most: wholeNumber(1, MOST_COPIES),
    hands: wholeNumber(0, MOST_HANDS),
    slots: wholeNumber(0, MOST_SLOTS),
    surcharge: wholeNumber(0, MOST_SURCHARGE),
    motif: line,
    does: v.object(v.entriesFromList(POWERS, v.boolean())),
  }),
  effects: v.optional(v.array(v.unknown()), []),
  flags: v.optional(v.record(v.string(), v.unknown()), {}),
});

/** The Item comes whole, since it may be from any compendium. */
export const installAugment = defineProcedure(v.object({ item: v.unknown() }), {
  id: "tarot.installAugment",

  start(play, { item: given }) {
    if (!play.campaign.setting(AUGMENTS_SETTING)) throw new Refusal("PRIMROSE.Augment.Refused.Off");
    const { doc } = requireAdventurer(play, play.home.uuid);
    const source = checked(augmentSource, given);
    const item = { ...source, _id: play.newId(), system: { ...source.system, ...UNUSED } } as Held<Augment>;
    const values = { name: doc.name, item: item.name, most: item.system.most };
    if (!hasRoomFor(doc, item)) throw new Refusal("PRIMROSE.Augment.Refused.TooMany", values);
    play.draft.apply({ op: "createItem", uuid: doc.uuid, item });
    requireFit(play, doc);
    play.note(say("PRIMROSE.Augment.Note.Installed", values), doc);
    return say("PRIMROSE.Augment.Step.Installed");
  },
});

export const removeAugment = defineProcedure(v.object({ item: line }), {
  id: "tarot.removeAugment",

  start(play, { item: id }) {
    const [doc, item] = ownAugment(play, id);
    play.draft.apply({ op: "deleteItem", uuid: doc.uuid, item });
    requireFit(play, doc);
    play.note(say("PRIMROSE.Augment.Note.Removed", { name: doc.name, item: item.name }), doc);
    return say("PRIMROSE.Augment.Step.Removed");
  },
});
