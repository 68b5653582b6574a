import * as v from "valibot";
import { readJson } from "./structured.ts";

export const MANIFEST_FILE = "system.json";

const Pack = v.looseObject({
  name: v.string(),
  type: v.string(),
  path: v.string(),
  banner: v.optional(v.string()),
});

const Subtype = v.looseObject({ htmlFields: v.optional(v.array(v.string())) });

/** The part of system.json that the tools read. Other keys pass through. */
const Manifest = v.looseObject({
  id: v.string(),
  version: v.pipe(v.string(), v.regex(/^\d+\.\d+\.\d+$/, "must be a plain x.y.z, or Foundry cannot compare versions")),
  compatibility: v.looseObject({
    minimum: v.pipe(v.string(), v.regex(/^\d+\.\d+$/, 'must be a full build such as "13.347", as it stamps the packs')),
  }),
  license: v.optional(v.string()),
  changelog: v.optional(v.string()),
  background: v.optional(v.string()),
  esmodules: v.array(v.string()),
  styles: v.array(v.looseObject({ src: v.string() })),
  languages: v.array(v.looseObject({ path: v.string() })),
  documentTypes: v.record(v.string(), v.record(v.string(), Subtype)),
  packs: v.array(Pack),
});

export type Manifest = v.InferOutput<typeof Manifest>;
export type Pack = v.InferOutput<typeof Pack>;

export function readManifest(folder: string): Manifest {
  return readJson(folder, MANIFEST_FILE, Manifest);
}
