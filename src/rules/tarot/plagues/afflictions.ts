import { itemsOfType, type Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import type { Doc, ItemData, Ref } from "../../common/world.ts";

export const AFFLICTION = "affliction";

/** All that an affliction can do by itself. With none, it is the table's to play. */
export const SYMPTOMS = ["", "spoils", "itches", "bites", "confesses", "devours", "darkens"] as const;
export type Symptom = (typeof SYMPTOMS)[number];

export const COURSES = ["lifted", "scene", "days", "moment"] as const;
export const MOST_DAYS = 365;

export type Affliction = {
  slug: string;
  /** One line, for her sheet and the card. */
  summary: string;
  symptom: Symptom;
  lasts: (typeof COURSES)[number];
  days: number;
  /** The GM sees it first, and may draw again. */
  grim: boolean;
  /** A worse form, which the GM sees first and may leave out. */
  horror: string;
  /** Of one that she has: when it ends by the clock, its reach in metres, and the last round in which it stirred. */
  ends: number;
  radius: number;
  round: string;
  /** A court card that it has yet to answer, or blank. */
  owed: string;
};

export function afflictionsOf(doc: Pick<Doc, "items">): Held<Affliction>[] {
  return itemsOfType(doc, AFFLICTION);
}

export function asAffliction(item: ItemData | undefined): Held<Affliction> | undefined {
  return item && afflictionsOf({ items: [item] })[0];
}

function hasRunOut({ lasts, ends }: Affliction, time: number): boolean {
  return lasts === "days" && time >= ends;
}

/** The clock may be moved by anything, so an affliction's end is read from it and needs no step. */
export function sufferedBy(doc: Doc, time: number): Held<Affliction>[] {
  return afflictionsOf(doc).filter(({ system }) => !hasRunOut(system, time));
}

export function withSymptom(doc: Doc, time: number, symptom: Symptom): Held<Affliction> | undefined {
  return sufferedBy(doc, time).find(({ system }) => system.symptom === symptom);
}

export function remove(play: Play, { uuid }: Ref, item: ItemData): void {
  play.draft.apply({ op: "deleteItem", uuid, item });
}

/** She has each at most once, so it takes the place of an earlier bout. Any that have run out are cleared too. */
export function contract(play: Play, doc: Doc, { name, type, img, system }: Held<Affliction>): void {
  for (const held of afflictionsOf(doc)) {
    if (held.name === name || hasRunOut(held.system, play.draft.time)) remove(play, doc, held);
  }
  const item = { _id: play.newId(), name, type, ...(img && { img }), system };
  play.draft.apply({ op: "createItem", uuid: doc.uuid, item });
}
