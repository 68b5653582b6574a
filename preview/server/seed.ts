import { createHash } from "node:crypto";
import { listOf, type Source, type World } from "../shared/world.ts";
import { messageOf, SetupError } from "./errors.ts";
import type { BuiltSystem } from "./system.ts";
import { parseWorld } from "./world-schema.ts";

/** A whole pack or one `<pack>/<slug>`, perhaps with changes to each copy's `system`. */
type Wanted = string | { from: string; system: object };

/** Makes a new world. In a seed, an actor may have `itemsFromPacks`. */
export function growWorld(seed: unknown, system: BuiltSystem): World {
  try {
    // Unlike structuredClone, JSON parts an object that two documents share, so that a write to one spares the other.
    const world = parseWorld(JSON.parse(JSON.stringify(seed)));
    for (const actor of world.actors) {
      const wanted = (actor.itemsFromPacks ?? []) as Wanted[];
      delete actor.itemsFromPacks;
      listOf(actor, "Item").push(...wanted.flatMap((each) => copiesFor(actor, each, system)));
    }
    return world;
  } catch (error) {
    throw new SetupError(`The demo world is not valid: ${messageOf(error)}`, { cause: error });
  }
}

function copiesFor(actor: Source, wanted: Wanted, { manifest, packs }: BuiltSystem): Source[] {
  const { from: name, system: changes } = typeof wanted === "string" ? { from: wanted, system: {} } : wanted;
  const [packName = "", slug] = name.split("/");
  const pack = packs[packName];
  if (!pack) throw new Error(`${String(actor.name)} takes items from "${packName}", and there is no such pack`);
  const items = pack.filter(({ system }) => !slug || (system as { slug?: string } | undefined)?.slug === slug);
  if (!items.length) throw new Error(`${String(actor.name)} takes "${name}", and there is no such item`);
  return structuredClone(items).map((item) => ({
    ...item,
    system: { ...(item.system as object), ...changes },
    // A copy gets an id of its own, as in Foundry, but the same one on every run.
    _id: createHash("sha256").update(`${actor._id}.${item._id}`).digest("hex").slice(0, 16),
    folder: null,
    _stats: { ...(item._stats as object), compendiumSource: `Compendium.${manifest.id}.${packName}.Item.${item._id}` },
  }));
}
