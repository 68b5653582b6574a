import * as v from "valibot";
import { parseAs } from "../common/structured.ts";
import type { DocumentKind } from "./document-kind.ts";
import { Image, Name, System, Whole } from "./schemas.ts";
import { cleanSystemData, modelOf } from "./system-data.ts";

const ItemSource = v.strictObject(
  {
    name: Name,
    type: v.string(),
    img: Image,
    system: System,
    sort: v.optional(Whole, 0),
  },
  "must hold one document, with name, type, img and system",
);

export const item: DocumentKind = {
  collection: "items",
  compile(authored, source, { models }) {
    const data = parseAs(ItemSource, authored, source.file);
    const model = modelOf(models.Item, data.type, source);
    return { ...data, system: cleanSystemData(model, data.system, source), effects: [] };
  },
};
