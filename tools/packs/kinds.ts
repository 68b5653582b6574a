import * as v from "valibot";
import { MANIFEST_FILE, type Pack } from "../common/manifest.ts";
import type { Models } from "../common/models.ts";
import { fail } from "../common/problems.ts";
import { parseAs } from "../common/structured.ts";
import type { PackSource } from "./sources.ts";
import { cleanSystemData } from "./system-data.ts";

/** How the YAML of one kind of document becomes pack data. */
export interface DocumentKind {
  /** The collection's name in LevelDB keys. */
  collection: string;
  /** Returns the fields of this kind. The compiler adds the id, key, ownership and stats. */
  compile(authored: unknown, source: PackSource, models: Models): object;
}

/** Foundry's own images cannot be checked from here. That this file exists is left to the build's path check. */
const Image = v.pipe(
  v.string(),
  v.regex(/^systems\/primrose\/[\w./-]+\.(svg|webp|png|jpe?g)$/, "must be an image under systems/primrose/"),
);

const ItemSource = v.strictObject(
  {
    name: v.pipe(v.string(), v.trim(), v.nonEmpty("must not be blank")),
    type: v.string(),
    img: Image,
    system: v.record(v.string(), v.unknown()),
    sort: v.optional(v.pipe(v.number(), v.integer()), 0),
  },
  "must hold one document, with name, type, img and system",
);

const item: DocumentKind = {
  collection: "items",
  compile(authored, source, { Item: itemModels = {} }) {
    const data = parseAs(ItemSource, authored, source.file);
    const model = new Map(Object.entries(itemModels)).get(data.type);
    if (!model) fail(source.file, `type "${data.type}" is not one of: ${Object.keys(itemModels).join(", ")}`);
    return { ...data, system: cleanSystemData(model, data.system, source), effects: [] };
  },
};

const KINDS = new Map([["Item", item]]);

export function kindOf({ name, type }: Pack): DocumentKind {
  const supported = [...KINDS.keys()].join(", ");
  return (
    KINDS.get(type) ?? fail(MANIFEST_FILE, `pack "${name}" holds ${type}, but the compiler knows only ${supported}`)
  );
}
