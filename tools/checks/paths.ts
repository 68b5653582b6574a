import { type Manifest, MANIFEST_FILE } from "../common/manifest.ts";
import type { Problem } from "../common/problems.ts";
import type { Mention } from "../common/sources.ts";

/**
 * Every path that the manifest or the sources name must be in the build.
 * Names are compared as text, since a disk that ignores case would hide what breaks on a Linux host.
 */
export function checkPaths(builtFiles: string[], manifest: Manifest, mentions: Mention[]): Problem[] {
  const inManifest = manifestPaths(manifest).map((text) => ({ file: MANIFEST_FILE, text, isInterpolated: false }));

  return [...inManifest, ...mentions].flatMap((mention) => {
    if (builtFiles.some((built) => satisfies(built, mention))) return [];
    const lowerCase = { ...mention, text: mention.text.toLowerCase() };
    const lookalike = builtFiles.find((built) => satisfies(built.toLowerCase(), lowerCase));
    const cause = lookalike ? `differs in case from ${lookalike}` : "is not in the built system";
    return [{ file: mention.file, cause: `${mention.text} ${cause}` }];
  });
}

/** A folder, or the start of a computed path, needs some file that begins with it. */
function satisfies(builtFile: string, { text, isInterpolated }: Mention): boolean {
  if (isInterpolated || text.endsWith("/")) return builtFile.startsWith(text);
  return builtFile === text || builtFile.startsWith(`${text}/`);
}

function manifestPaths(manifest: Manifest): string[] {
  const paths = [
    manifest.license,
    manifest.changelog,
    manifest.background,
    ...manifest.esmodules,
    ...manifest.styles.map(({ src }) => src),
    ...manifest.languages.map(({ path }) => path),
    ...manifest.packs.flatMap(({ path, banner }) => [path, banner]),
  ];
  return paths
    .filter((path) => path !== undefined)
    .filter((path) => !URL.canParse(path))
    .map((path) => path.replace(`systems/${manifest.id}/`, ""));
}
