import { type Manifest, MANIFEST_FILE } from "../common/manifest.ts";
import type { Models } from "../common/models.ts";
import { fail, mapOrFail } from "../common/problems.ts";
import { type PackDocument, writePack } from "./database.ts";
import { type DocumentKind, kindOf } from "./kinds.ts";
import { linkTargets, resolveLinks } from "./links.ts";
import { findPackSources, type PackSource, readYaml } from "./sources.ts";

/** Compiles the YAML under `packs/` into each pack that the manifest names. */
export async function compilePacks(root: string, outDir: string, manifest: Manifest, models: Models): Promise<void> {
  const sources = findPackSources(root, manifest);
  const targets = linkTargets(manifest.id, sources);

  function compileDocument(source: PackSource, kind: DocumentKind): PackDocument {
    const authored = resolveLinks(readYaml(root, source.file), targets, source.file);
    return {
      _id: source.id,
      _key: `!${kind.collection}!${source.id}`,
      ...kind.compile(authored, source, models),
      ...commonFields(manifest),
    };
  }

  const packs = mapOrFail(manifest.packs, (pack) => {
    const kind = kindOf(pack);
    const own = sources.filter((source) => source.pack === pack);
    if (own.length === 0) fail(MANIFEST_FILE, `pack "${pack.name}" has no files in packs/<subject>/${pack.name}/`);
    return { path: pack.path, documents: mapOrFail(own, (source) => compileDocument(source, kind)) };
  });
  for (const { path, documents } of packs) await writePack(outDir, path, documents);
}

function commonFields(manifest: Manifest): object {
  return {
    folder: null,
    flags: {},
    ownership: { default: 0 },
    _stats: {
      // Foundry migrates data from an older build, but refuses data from a newer one.
      coreVersion: manifest.compatibility.minimum,
      systemId: manifest.id,
      systemVersion: manifest.version,
      createdTime: null,
      modifiedTime: null,
      lastModifiedBy: null,
    },
  };
}
