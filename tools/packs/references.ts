import { failOnAny } from "../common/problems.ts";
import type { PackDocument } from "./database.ts";

/** For each type of Item, the fields that hold slugs, and the type of Item that those must name. */
const REFERENCES: Partial<Record<string, Record<string, string>>> = {
  move: { requires: "move" },
  bitchClass: { moves: "move", requiredMove: "move", sexMove: "move" },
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
        slugsIn(system[field])
          .filter((slug) => !exists(wanted, slug))
          .map((slug) => ({ file, cause: `system.${field} names "${slug}", and no ${wanted} has that slug` })),
      ),
    ),
  );
}

/** A field holds one slug or several, and a blank one names nothing. */
function slugsIn(value: unknown): string[] {
  return [value].flat().filter((slug): slug is string => typeof slug === "string" && slug !== "");
}
