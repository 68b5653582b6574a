import { failOnAny } from "../common/problems.ts";
import { isRecord } from "../common/structured.ts";
import type { PackDocument } from "./database.ts";

const TABLE = "table";

/**
 * For each type of Item, the fields that hold slugs, and what those must name: a type of Item, or a table.
 * A step such as `outcome=good` passes only the entries that have that value.
 */
const REFERENCES: Partial<Record<string, Record<string, string>>> = {
  move: { requires: "move", "lists.options.requires": "move" },
  bitchClass: { moves: "move", requiredMove: "move", sexMove: "move" },
  delverWeapon: { ammunition: "delverGear" },
  sea: {
    goods: "seaGood",
    "fishing.good": "seaGood",
    "fishing.table": TABLE,
    "checks.outcome=good.subject": "seaGood",
    "checks.outcome=table.subject": TABLE,
  },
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
  const exists = (wanted: string, slug: string): boolean => compiled.some(({ document }) => is(document, wanted, slug));

  failOnAny(
    compiled.flatMap(({ file, document: { type = "", system = {} } }) =>
      Object.entries(REFERENCES[type] ?? {}).flatMap(([path, wanted]) => {
        const field = path.replace(/\w+=\w+\./, "");
        return slugsIn(system, path.split("."))
          .filter((slug) => !isLink(field, slug) && !exists(wanted, slug))
          .map((slug) => ({ file, cause: `system.${field} names "${slug}", and no ${wanted} has that slug` }));
      }),
    ),
  );
}

/** These two take a link in place of a slug. It was checked as it was resolved. */
function isLink(field: string, name: string): boolean {
  return ["fishing.table", "checks.subject"].includes(field) && name.startsWith("@UUID[");
}

function is({ _key, type, system, flags }: PackDocument, wanted: string, slug: string): boolean {
  if (wanted === TABLE) return _key.startsWith("!tables!") && flags?.primrose?.slug === slug;
  return type === wanted && system?.slug === slug;
}

/** A path leads through every entry of a list. A blank slug names nothing. */
function slugsIn(value: unknown, path: string[]): string[] {
  if (Array.isArray(value)) return value.flatMap((entry) => slugsIn(entry, path));
  const [step, ...rest] = path;
  if (step === undefined) return typeof value === "string" && value ? [value] : [];
  if (!isRecord(value)) return [];
  const [key = "", only] = step.split("=");
  if (only === undefined) return slugsIn(value[key], rest);
  return value[key] === only ? slugsIn(value, rest) : [];
}
