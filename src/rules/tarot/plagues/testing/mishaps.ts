import { readFileSync } from "node:fs";
import { parse } from "yaml";
import type { Table } from "../../../../ledger/testing/table.ts";
import { contentOf, filledIn } from "../../../common/testing/content.ts";
import { afflictionsOf } from "../afflictions.ts";

const read = (path: string) =>
  parse(readFileSync(new URL(`../../../../../packs/tarot/${path}.yaml`, import.meta.url), "utf8"));

/** Each row links to its document by the name that the pack's source gives it. */
export function shippedRows(path: string) {
  const { name, formula, rows } = read(path);
  const row = ({ name, description = "", document = "" }, index: number) => {
    return { id: `r${index}`, low: index + 1, high: index + 1, name, text: description, link: document };
  };
  return { uuid: path.split("/")[1], name, formula, rows: rows.map(row) };
}

const AFFLICTIONS = afflictionsOf({ items: contentOf("tarot").CONTENT });
const TABLES = ["plagues", "hawker-offers"].map((slug) => shippedRows(`tarot-mishaps/${slug}`));
const HAWKER = read("denizens/skull-hawker");

/** Puts the plagues and the Skull Hawker in a table's compendia. */
export function shipMishaps({ rollTables, packedItems, packedActors }: Table) {
  for (const table of TABLES) rollTables[table.uuid] = table;
  for (const item of AFFLICTIONS) packedItems[`afflictions/${item._id}`] = item;
  const system = filledIn(HAWKER.type, HAWKER.system);
  packedActors["denizens/skull-hawker"] = { ...HAWKER, uuid: "Actor.skull-hawker", system, items: [] };
}
