import { type Manifest, MANIFEST_FILE } from "../common/manifest.ts";
import type { Models } from "../common/models.ts";
import { fail, mapOrFail } from "../common/problems.ts";
import { type PackDocument, writePack } from "./database.ts";
import type { DocumentKind } from "./document-kind.ts";
import { kindOf } from "./kinds.ts";
import { linkTargets, resolveLinks } from "./links.ts";
import { checkReferences } from "./references.ts";
import { withRulebookLinks } from "./rulebook-links.ts";
import { addressOf, findPackSources, type PackSource, readYaml } from "./sources.ts";

/** Compiles the YAML under `packs/` into each pack that the manifest names. */
export async function compilePacks(root: string, outDir: string, manifest: Manifest, models: Models): Promise<void> {
  const sources = findPackSources(root, manifest);
  const targets = linkTargets(manifest.id, sources);
  const quotable = new Map(mapOrFail(sources, (source) => [addressOf(source), readYaml(root, source.file)] as const));
  const documents = withRulebookLinks(sources, quotable);
  const stamp = stampOf(manifest);

  function compileDocument(source: PackSource, kind: DocumentKind): PackDocument {
    const authored = resolveLinks(documents.get(addressOf(source)), targets, source.file);
    return {
      _id: source.id,
      _key: `!${kind.collection}!${source.id}`,
      ...stamp,
      ...kind.compile(authored, source, { models, targets, quotable, stamp }),
      folder: null,
      ownership: { default: 0 },
    };
  }

  const packs = mapOrFail(manifest.packs, (pack) => {
    const kind = kindOf(pack);
    const own = sources.filter((source) => source.pack === pack);
    if (own.length === 0) fail(MANIFEST_FILE, `pack "${pack.name}" has no files in packs/<subject>/${pack.name}/`);
    const compiled = mapOrFail(own, (source) => ({ file: source.file, document: compileDocument(source, kind) }));
    return { path: pack.path, compiled };
  });
  checkReferences(packs.flatMap(({ compiled }) => compiled));

  for (const { path, compiled } of packs) {
    const written = compiled.map(({ document }) => document);
    await writePack(outDir, path, written);
  }
}

function stampOf(manifest: Manifest): object {
  return {
    flags: {},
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
