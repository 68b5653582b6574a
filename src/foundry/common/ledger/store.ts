import type { Shelf, Store } from "../../../ledger/host.ts";
import { isJsonObject, type JsonObject } from "../../../rules/common/json.ts";
import type { Doc, ItemData } from "../../../rules/common/world.ts";
import { actorAt, publicName } from "./actors.ts";
import { worldVersion } from "./news.ts";
import { postCard } from "./post-card.ts";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    Actor: {
      primrose: Partial<Record<Shelf, Record<string, string>>> & {
        scratch?: boolean;
        grants?: string;
        slug?: string;
        movedIn?: string;
      };
    };
    Item: { primrose: { receipt?: string; movedIn?: string } };
  }
}

function asJson(value: unknown): JsonObject {
  return isJsonObject(value) ? value : {};
}

export function itemData(item: Item.Implementation): ItemData {
  const source = asJson(item._source);
  return {
    ...source,
    _id: item.id ?? "",
    name: item.name,
    type: item.type,
    img: item.img ?? undefined,
    system: asJson(source.system),
  };
}

/** Rules walk the whole directory often, and making a view of each actor anew would be most of what that costs. */
const docs = new WeakMap<object, Doc>();

/** Rules read stored data, never prepared data, and never write to it: so nothing here needs copying. */
export function docOf(actor: Actor.Implementation): Doc {
  const [name, img, known] = [publicName(actor), actor.img ?? "", docs.get(actor)];
  const system: unknown = actor._source.system;
  if (known && known.system === system && known.name === name && known.img === img && known.type === actor.type)
    return known;
  const doc = {
    uuid: actor.uuid,
    name,
    type: actor.type,
    img,
    system: asJson(system),
    get items(): ItemData[] {
      return actor.items.map(itemData);
    },
  };
  docs.set(actor, doc);
  return doc;
}

let directory: { version: number; docs: readonly Doc[] } | undefined;

/** One redraw of a sheet may ask for it a score of times. */
function actors(): readonly Doc[] {
  if (directory?.version !== worldVersion()) directory = { version: worldVersion(), docs: game.actors.map(docOf) };
  return directory.docs;
}

/** The ledger carries a subtype as a string, and Foundry takes only one that it knows. */
export function subtype<Type extends string>(known: readonly Type[], type: string): Type {
  const found = known.find((candidate) => candidate === type);
  if (!found) throw new Error(`"${type}" is not a type that this world knows.`);
  return found;
}

function creationData(item: ItemData): ItemData & { type: Item.SubType } {
  return { ...structuredClone(item), type: subtype(game.documentTypes.Item, item.type) };
}

export const store: Store = {
  read(uuid) {
    const actor = actorAt(uuid);
    return actor && docOf(actor);
  },
  actors,
  get time() {
    return game.time.worldTime;
  },
  slots: (uuid, shelf) => actorAt(uuid)?.flags.primrose?.[shelf] ?? {},

  async update(uuid, { system, slots }) {
    await actorAt(uuid)?.update({ system: foundry.utils.expandObject(system), flags: { primrose: slots } });
  },
  async updateItems(uuid, updates) {
    const data = updates.map(({ id, system, receipt }) => ({
      _id: id,
      system: foundry.utils.expandObject(system),
      flags: { primrose: { receipt } },
    }));
    await actorAt(uuid)?.updateEmbeddedDocuments("Item", data);
  },
  problemWith(item) {
    try {
      new Item.implementation(creationData(item));
      return undefined;
    } catch (error) {
      return error instanceof Error ? error.message : String(error);
    }
  },

  async createItem(uuid, item) {
    await actorAt(uuid)?.createEmbeddedDocuments("Item", [creationData(item)], { keepId: true });
  },
  async deleteItem(uuid, id) {
    await actorAt(uuid)?.deleteEmbeddedDocuments("Item", [id]);
  },
  async createActor({ id, name, type, img, system, items, owner }, slots) {
    // Someone who enters play through a step has been met, so the players may know of her.
    const { LIMITED, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    const ownership = { default: LIMITED, ...(owner && { [owner]: OWNER }) };
    const owned = items.map((item) => ({ ...item, type: subtype(game.documentTypes.Item, item.type) }));
    const actor = { _id: id, name, type: subtype(game.documentTypes.Actor, type), system, items: owned };
    const data = { ...actor, ownership, flags: { primrose: slots } };
    await Actor.implementation.create(structuredClone(img ? { ...data, img } : data), { keepId: true });
  },
  async deleteActor(uuid) {
    await actorAt(uuid)?.delete();
  },
  setClock: (time) => game.time.set(time),
  hasCard: (action) => game.messages.has(action),
  postCard,
};
