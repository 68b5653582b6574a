import { type Manifest, MANIFEST_FILE } from "../common/manifest.ts";
import type { Models } from "../common/models.ts";
import { fail, mapOrFail } from "../common/problems.ts";
import { type PackDocument, writePack } from "./database.ts";
import { kindOf } from "./kinds.ts";
import { linkTargets, type LinkTargets, resolveLinks } from "./links.ts";
import { checkReferences } from "./references.ts";
import { withRulebookLinks } from "./rulebook-links.ts";
import { addressOf, findPackSources, type PackSource, readYaml } from "./sources.ts";

/** Compiles the YAML under `packs/` into each pack that the manifest names. */
export async function compilePacks(root: string, outDir: string, manifest: Manifest, models: Models): Promise<void> {
  const sources = findPackSources(root, manifest);
  const everySource = sources.flatMap((source) => [source, ...source.contents]);
  const quotable = new Map(mapOrFail(everySource, (each) => [addressOf(each), readYaml(root, each.file)] as const));
  const packTargets = linkTargets(manifest.id, sources, quotable);
  const documents = withRulebookLinks(sources, quotable);
  const stamp = stampOf(manifest);

  function compileDocument(source: PackSource, targets: LinkTargets): PackDocument {
    const kind = kindOf(source.pack);
    const authored = resolveLinks(documents.get(addressOf(source)), targets, source.file);
    const compilation = { models, targets, quotable, documents, stamp, compileInline: compileDocument };
    return {
      _id: source.id,
      _key: `!${kind.collection}!${source.id}`,
      ...stamp,
      folder: null,
      ownership: { default: 0 },
      ...kind.compile(authored, source, compilation),
    };
  }

  const packs = mapOrFail(manifest.packs, (pack) => {
    kindOf(pack);
    const own = sources.filter((source) => source.pack === pack);
    if (own.length === 0) fail(MANIFEST_FILE, `pack "${pack.name}" has no files in packs/<subject>/${pack.name}/`);
    const compiled = mapOrFail(own, (source) => ({
      file: source.file,
      document: compileDocument(source, packTargets),
    }));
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
