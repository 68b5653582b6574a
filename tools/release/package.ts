import { readFileSync } from "node:fs";
import path from "node:path";
import { strToU8, zipSync } from "fflate";
import { writeFile } from "../common/files.ts";
import { MANIFEST_FILE, readManifest } from "../common/manifest.ts";
import { formatJson } from "../common/structured.ts";
import { type ReleaseLinks, ZIP_FILE } from "./links.ts";
import { shippedFiles } from "./shipped-files.ts";

/** Writes the two release assets: the zip that Foundry installs, and the manifest that points to it. */
export function writeRelease(dist: string, outDir: string, links: ReleaseLinks): void {
  const manifest = formatJson({ ...readManifest(dist), ...links });
  const files = Object.fromEntries(shippedFiles(dist).map((file) => [file, readFileSync(path.join(dist, file))]));

  writeFile(outDir, ZIP_FILE, zipSync({ ...files, [MANIFEST_FILE]: strToU8(manifest) }, { level: 9 }));
  writeFile(outDir, MANIFEST_FILE, manifest);
}
