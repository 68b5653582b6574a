import * as v from "valibot";
import { type Manifest, MANIFEST_FILE } from "../common/manifest.ts";
import type { Problem } from "../common/problems.ts";
import { readJson } from "../common/structured.ts";

export function checkVersion(root: string, manifest: Manifest): Problem[] {
  const { version } = readJson(root, "package.json", v.object({ version: v.string() }));
  if (version === manifest.version) return [];
  return [{ file: MANIFEST_FILE, cause: `its version is ${manifest.version}, but package.json says ${version}` }];
}
