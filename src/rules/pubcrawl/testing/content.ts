import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { contentOf } from "../../common/testing/content.ts";
import type { RollTable } from "../../common/world.ts";

export const { CONTENT: INNS } = contentOf("pubcrawl");

export function tableOf(uuid: string, rows: { name: string; description?: string }[], first = 1): RollTable {
  const read = ({ name, description = "" }, index) => {
    const text = description.replace(/<[^>]+>/g, "");
    return { id: String(index), low: first + index, high: first + index, name, text, link: "" };
  };
  return { uuid, name: uuid, formula: `1d${rows.length}`, rows: rows.map(read) };
}

/** By slug. */
export const TABLES: Record<string, RollTable> = Object.fromEntries(
  ["pub-tables", "pubcrawl-tables"].flatMap((pack) => {
    const folder = new URL(`../../../../packs/pubcrawl/${pack}/`, import.meta.url);
    return readdirSync(folder).map((file) => {
      const slug = file.replace(".yaml", "");
      return [slug, tableOf(slug, parse(readFileSync(new URL(file, folder), "utf8")).rows)];
    });
  }),
);
