import { readFileSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";

/** The file at `path` below `directory`, or nothing if a Linux host would not serve it from there. */
export function readServedFile(directory: string, path: string): Buffer | undefined {
  try {
    const root = realpathSync.native(directory);
    const file = join(root, path);
    // The real path differs for a link, and for a name in the wrong case.
    return file.startsWith(root + sep) && realpathSync.native(file) === file ? readFileSync(file) : undefined;
  } catch {
    return undefined;
  }
}
