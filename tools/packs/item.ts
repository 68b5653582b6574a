import * as v from "valibot";
import { fail } from "../common/problems.ts";
import { parseAs } from "../common/structured.ts";
import { type DocumentKind, Name } from "./document-kind.ts";
import { cleanSystemData } from "./system-data.ts";

/** Foundry's own images cannot be checked from here. That this file exists is left to the build's path check. */
export const Image = v.pipe(
  v.string(),
  v.regex(/^systems\/primrose\/[\w./-]+\.(svg|webp|png|jpe?g)$/, "must be an image under systems/primrose/"),
);

const ItemSource = v.strictObject(
  {
    name: Name,
    type: v.string(),
    img: Image,
    system: v.record(v.string(), v.unknown()),
    sort: v.optional(v.pipe(v.number(), v.integer()), 0),
  },
  "must hold one document, with name, type, img and system",
);

export const item: DocumentKind = {
  collection: "items",
  compile(authored, source, { models }) {
    const itemModels = models.Item ?? {};
    const data = parseAs(ItemSource, authored, source.file);
    const model = new Map(Object.entries(itemModels)).get(data.type);
    if (!model) fail(source.file, `type "${data.type}" is not one of: ${Object.keys(itemModels).join(", ")}`);
    return { ...data, system: cleanSystemData(model, data.system, source), effects: [] };
  },
};
