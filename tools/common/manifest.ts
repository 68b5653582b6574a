import * as v from "valibot";
import { readJson } from "./structured.ts";

export const MANIFEST_FILE = "system.json";

const Pack = v.looseObject({
  name: v.string(),
  type: v.string(),
  path: v.string(),
  banner: v.optional(v.string()),
});

/** The system sorts and formats with `Intl`, which throws on any other kind of tag. */
function isLanguageTag(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length === 1;
  } catch {
    return false;
  }
}

const Language = v.looseObject({
  lang: v.pipe(v.string(), v.check(isLanguageTag, 'must be a language tag, such as "fr" or "pt-BR"')),
  name: v.string(),
  path: v.string(),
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
  languages: v.array(Language),
  documentTypes: v.record(v.string(), v.record(v.string(), Subtype)),
  packs: v.array(Pack),
});

export type Manifest = v.InferOutput<typeof Manifest>;
export type Pack = v.InferOutput<typeof Pack>;

export function readManifest(folder: string): Manifest {
  return readJson(folder, MANIFEST_FILE, Manifest);
}
