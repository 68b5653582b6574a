import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import type { Doc, ItemData, RollTable } from "../../common/world.ts";
import { filledIn } from "../../old-school/testing/content.ts";

const FOLDER = new URL("../../../../packs/seas/", import.meta.url);

/** Stands in for the UUID of `<pack-name>/<slug>`. */
export const packed = (address: string) => `Compendium.primrose.${address.replace("/", ".")}`;

function documentsIn(pack: string) {
  return readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => file.startsWith(`${pack}/`) && file.endsWith(".yaml"))
    .map((file) => {
      const address = file.slice(0, -".yaml".length);
      const text = readFileSync(new URL(file, FOLDER), "utf8");
      const data = parse(text.replace(/@UUID\[([^\]]+)\]/g, (_, target) => `@UUID[${packed(target)}]`));
      return { slug: address.slice(pack.length + 1), uuid: packed(address), data };
    });
}

/** The seas and goods, by UUID. An Item's id is its slug. */
export const ITEMS: Record<string, ItemData> = Object.fromEntries(
  [...documentsIn("seas"), ...documentsIn("sea-goods")].map(({ slug, uuid, data }) => [
    uuid,
    { ...data, _id: slug, system: filledIn(data.type, { ...data.system, slug }) },
  ]),
);

/** By UUID, and without their Items. */
export const ACTORS: Record<string, Doc> = Object.fromEntries(
  documentsIn("sea-actors").map(({ uuid, data: { name, type, img, system } }) => [
    uuid,
    { uuid, name, type, img, system: filledIn(type, system), items: [] },
  ]),
);

/** By slug. */
export const TABLES: Record<string, RollTable> = Object.fromEntries(
  documentsIn("sea-tables").map(({ slug, uuid, data: { name, formula, rows } }) => {
    let last = 0;
    const read = ({ range, name, description = "", document }, index) => {
      const [low = last + 1, high = low] = [range ?? []].flat();
      last = high;
      return { id: String(index), low, high, name, text: description, link: document ? packed(document) : "" };
    };
    return [slug, { uuid, name, formula, rows: rows.map(read) }];
  }),
);

export function seaItem(slug: string, changes: object = {}) {
  const item = Object.values(ITEMS).find(({ _id }) => _id === slug);
  if (!item) throw new Error(`No compendium of the seas has "${slug}".`);
  return { ...item, system: filledIn(item.type, { ...item.system, ...changes }) } as ItemData;
}
