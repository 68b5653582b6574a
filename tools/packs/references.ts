import { failOnAny } from "../common/problems.ts";
import { isRecord } from "../common/structured.ts";
import type { PackDocument } from "./database.ts";

/** For each type of Item, the fields that hold slugs, and the type of Item that those must name. */
const REFERENCES: Partial<Record<string, Record<string, string>>> = {
  move: { requires: "move", "lists.options.requires": "move" },
  bitchClass: { moves: "move", requiredMove: "move", sexMove: "move" },
  delverWeapon: { ammunition: "delverGear" },
  sea: { goods: "seaGood", "fishing.good": "seaGood" },
  seaGood: { "byProduct.slug": "seaGood" },
  delverGear: { "light.fuel": "delverGear" },
  wormGear: { uses: "wormGear" },
};

export interface Compiled {
  file: string;
  document: PackDocument;
}

/** A data model sees one document at a time, so slugs are checked here, across every pack. */
export function checkReferences(compiled: Compiled[]): void {
  const exists = (type: string, slug: string): boolean =>
    compiled.some(({ document }) => document.type === type && document.system?.slug === slug);

  failOnAny(
    compiled.flatMap(({ file, document: { type = "", system = {} } }) =>
      Object.entries(REFERENCES[type] ?? {}).flatMap(([field, wanted]) =>
        slugsIn(system, field.split("."))
          .filter((slug) => !exists(wanted, slug))
          .map((slug) => ({ file, cause: `system.${field} names "${slug}", and no ${wanted} has that slug` })),
      ),
    ),
  );
}

/** A path leads through every entry of a list. A blank slug names nothing. */
function slugsIn(value: unknown, path: string[]): string[] {
  if (Array.isArray(value)) return value.flatMap((entry) => slugsIn(entry, path));
  const [key, ...rest] = path;
  if (key !== undefined) return isRecord(value) ? slugsIn(value[key], rest) : [];
  return typeof value === "string" && value ? [value] : [];
}
