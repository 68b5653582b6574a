import * as v from "valibot";
import type { Settable } from "./changes.ts";
import { documentId, line, nonEmptyLine } from "./input.ts";
import { withValueAt, type JsonObject } from "./json.ts";
import type { Play } from "./play.ts";
import { Refusal } from "./text.ts";
import { actorUuid, TABLE, type Doc, type ItemData } from "./world.ts";

/** What every builder's rule shares. Started on the Table it makes an actor, and started on an actor it fills her in. */

/** The asker picks the id, so that she can open the sheet. Only a GM may name a `player` other than herself. */
export const newcomerSchema = v.object({
  id: documentId,
  name: nonEmptyLine,
  player: v.optional(line),
});

export type Newcomer = v.InferOutput<typeof newcomerSchema>;

export interface Makings {
  type: string;
  /** The portrait of an actor who is made now. */
  img: string | undefined;
  /** By path under her `system`. */
  fields: Record<string, Settable>;
  items: ItemData[];
}

/** A catalogue's Item as a character holds it. Its folder and its owners belong to the original. */
export function copyOf(play: Play, { name, type, img, sort, system }: ItemData): ItemData {
  return { _id: play.newId(), name, type, ...(img && { img }), sort: sort ?? 0, system };
}

/** The actor who is being filled in, if it is not a new one. */
export function actorToFill(play: Play): Doc | undefined {
  const home = play.require(play.home.uuid);
  return home.type === TABLE ? undefined : home;
}

function create(play: Play, newcomer: Newcomer | undefined, { fields, ...makings }: Makings): string {
  if (!newcomer) throw new Refusal("PRIMROSE.Builder.Refused.NoName");
  const { id, name, player } = newcomer;
  const { asker } = play;
  if (!asker.isGM && player && player !== asker.id) throw new Refusal("PRIMROSE.Builder.Refused.ForAnother");
  const system = Object.entries(fields).reduce<JsonObject>((all, [path, value]) => withValueAt(all, path, value), {});
  const actor = { ...makings, id, name, system, owner: asker.isGM ? player : asker.id };
  const uuid = actorUuid(id);
  if (!play.draft.apply({ op: "createActor", uuid, actor })) throw new Refusal("PRIMROSE.Builder.Refused.Exists");
  return uuid;
}

function fill(play: Play, { uuid }: Doc, { fields, items }: Makings): string {
  for (const [path, value] of Object.entries(fields)) play.draft.apply({ op: "set", uuid, path, value });
  for (const item of items) play.draft.apply({ op: "createItem", uuid, item });
  return uuid;
}

/** Brings a finished character into the world, and returns her as she now stands. */
export function admit(play: Play, newcomer: Newcomer | undefined, makings: Makings): Doc {
  const actor = actorToFill(play);
  return play.require(actor ? fill(play, actor, makings) : create(play, newcomer, makings));
}
