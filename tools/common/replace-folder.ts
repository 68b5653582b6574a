import { existsSync, mkdirSync, renameSync } from "node:fs";
import path from "node:path";
import { withScratchFolder } from "./files.ts";

/**
 * Has `fill` write a new folder, and swaps it for `target` only once it is whole, so a failure keeps the old one.
 * `scratchParent` must be on the same disk as `target`, since the swap is two renames.
 */
export async function replaceFolder(
  target: string,
  scratchParent: string,
  fill: (folder: string) => void | Promise<void>,
): Promise<void> {
  await withScratchFolder(async (scratch) => {
    const fresh = path.join(scratch, "new");
    const previous = path.join(scratch, "old");
    mkdirSync(fresh);
    await fill(fresh);

    if (existsSync(target)) renameSync(target, previous);
    try {
      renameSync(fresh, target);
    } catch (error) {
      if (existsSync(previous)) renameSync(previous, target);
      throw error;
    }
  }, scratchParent);
}
