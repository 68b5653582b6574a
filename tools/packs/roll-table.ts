import * as v from "valibot";
import { reachOf, rowsAt } from "../../src/rules/common/roll-tables.ts";
import type { Row } from "../../src/rules/common/world.ts";
import { fail } from "../common/problems.ts";
import { parseAs } from "../common/structured.ts";
import type { DocumentKind } from "./document-kind.ts";
import { documentId } from "./ids.ts";
import { Image, Name, Whole } from "./schemas.ts";
import { addressOf } from "./sources.ts";

const RowSource = v.strictObject({
  /** One total, or the lowest and the highest. Without it, the row takes the next total. */
  range: v.optional(v.union([Whole, v.strictTuple([Whole, Whole])], "must be a number, or [low, high]")),
  name: Name,
  description: v.optional(v.string(), ""),
  /** `<pack-name>/<slug>` */
  document: v.optional(v.string()),
});

const TableSource = v.strictObject(
  {
    name: Name,
    img: Image,
    description: v.optional(v.string(), ""),
    formula: Name,
    rows: v.array(RowSource),
  },
  "must hold one table, with name, img, formula and rows",
);

export const rollTable: DocumentKind = {
  collection: "tables",
  compile(authored, source, { targets, stamp }) {
    const { file, id, slug } = source;
    const { rows: written, ...data } = parseAs(TableSource, authored, file);
    const table = { uuid: "", name: data.name, formula: data.formula, rows: [] as Row[] };
    const reach = reachOf(table) ?? fail(file, `the formula "${data.formula}" must be a sum of dice, such as 2d6`);

    for (const [index, { range, name, description, document }] of written.entries()) {
      const next = (table.rows.at(-1)?.high ?? reach.low - 1) + 1;
      const [low = next, high = low] = [range ?? []].flat();
      if (low > high || low < reach.low || high > reach.high) {
        fail(
          file,
          `the row "${name}" must lie within ${reach.low} to ${reach.high}, which is what ${data.formula} rolls`,
        );
      }
      const link = document ? (targets.get(document) ?? fail(file, `no pack has the document "${document}"`)) : "";
      table.rows.push({ id: documentId(addressOf(source), String(index)), low, high, name, text: description, link });
    }
    for (let total = reach.low; total <= reach.high; total++) {
      const { length } = rowsAt(table, total);
      if (length !== 1) fail(file, `a roll of ${total} must find one row, and finds ${length}`);
    }

    const results = table.rows.map((row) => ({
      _id: row.id,
      _key: `!tables.results!${id}.${row.id}`,
      type: row.link ? "document" : "text",
      name: row.name,
      description: row.text,
      img: data.img,
      documentUuid: row.link || null,
      range: [row.low, row.high],
      weight: row.high - row.low + 1,
      drawn: false,
      ...stamp,
    }));
    // The slug goes with a copy that a GM imports, which is how hers takes the place of this one.
    return { ...data, results, replacement: true, displayRoll: true, sort: 0, flags: { primrose: { slug } } };
  },
};
