import { cpSync } from "node:fs";
import path from "node:path";
import { replaceFolder } from "../common/replace-folder.ts";
import { requireReplaceable } from "./install-target.ts";
import { shippedFiles } from "./shipped-files.ts";

/** Replaces the installed system whole, since files left over from an older pack would corrupt the new one. */
export async function installSystem(dist: string, target: string): Promise<void> {
  requireReplaceable(target);
  await replaceFolder(target, path.dirname(target), (folder) => {
    for (const file of shippedFiles(dist)) cpSync(path.join(dist, file), path.join(folder, file));
  });
}
