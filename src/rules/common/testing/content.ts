import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { loadModels } from "../../../../tools/common/models.ts";
import type { ItemData } from "../world.ts";

const ROOT = new URL("../../../../", import.meta.url);

const { Actor, Item } = await loadModels(fileURLToPath(ROOT));
const MODELS = { ...Actor, ...Item };

/** Data as the real model would store it. */
export function filledIn(type: string, system: object = {}) {
  return new MODELS[type](structuredClone(system)).toObject();
}

export const DEFAULTS = Object.fromEntries(Object.keys(MODELS).map((type) => [type, filledIn(type)]));

/** An Item whose id and slug are its name in lower case. */
export function made(type: string, name: string, system: object = {}) {
  const slug = name.toLowerCase();
  return { _id: slug, name, type, system: filledIn(type, { slug, ...system }) } as ItemData;
}

/** Every Item in one subject's compendia. Its id is its slug. */
export function contentOf(subject: string) {
  const folder = new URL(`packs/${subject}/`, ROOT);
  const CONTENT = (existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [])
    .filter((file) => file.endsWith(".yaml"))
    .map((file) => ({ slug: basename(file, ".yaml"), data: parse(readFileSync(new URL(file, folder), "utf8")) }))
    .filter(({ data }) => data.type in Item)
    .map(
      ({ slug, data }) => ({ ...data, _id: slug, system: filledIn(data.type, { ...data.system, slug }) }) as ItemData,
    );

  function shipped(slug: string, changes: object = {}) {
    const item = CONTENT.find(({ system }) => system.slug === slug);
    if (!item) throw new Error(`No compendium has "${slug}".`);
    return { ...item, system: { ...item.system, ...changes } } as ItemData;
  }
  return { CONTENT, shipped };
}
