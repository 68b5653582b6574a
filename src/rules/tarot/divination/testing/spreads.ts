import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { parse } from "yaml";
import type { RollTable } from "../../../common/world.ts";
import { guild } from "../../testing/guild.ts";

export const LICINIUS = [
  ...["3 of Swords", "6 of Cups", "Ace of Cups", "10 of Swords", "Ace of Swords", "8 of Cups", "6 of Pentacles"],
  ...["Knight of Pentacles", "10 of Pentacles", "4 of Wands", "9 of Cups"],
];

export function tableOf(name: string, formula: string, names: string[]): RollTable {
  const rows = names.map((row, index) => ({ id: row, low: index + 1, high: index + 1, name: row, text: "", link: "" }));
  return { uuid: name, name, formula, rows };
}

const FOLDER = new URL("../../../../../packs/tarot/tarot-divination/", import.meta.url);

/** The shipped tables, by slug. */
export const TABLES = Object.fromEntries(
  readdirSync(FOLDER).map((file) => {
    const { name, formula, rows } = parse(readFileSync(new URL(file, FOLDER), "utf8"));
    return [
      basename(file, ".yaml"),
      tableOf(
        name,
        formula,
        rows.map((row) => row.name),
      ),
    ];
  }),
);

/** The guild, with those tables and seeded dice. */
export function parlour(seed = 1) {
  const made = guild(seed);
  Object.assign(made.table.rollTables, TABLES);
  return made;
}
