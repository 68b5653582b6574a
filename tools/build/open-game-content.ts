import { cpSync } from "node:fs";
import path from "node:path";
import { listFiles } from "../common/files.ts";
import type { Notice } from "./notices.ts";

/** The licence must go with every copy of the content. It ships beside the packs, and its notice says where. */
export function copyOpenGameLicences(root: string, outDir: string): Notice[] {
  return listFiles(root, ["packs/*/OPEN-GAME-LICENSE.txt"]).map((file) => {
    cpSync(path.join(root, file), path.join(outDir, file), { dereference: true });
    const text = `\`${file}\` says what is Open Game Content, and holds its licence and copyright notices.`;
    return { title: "Open Game Content", licence: "OGL-1.0a", text };
  });
}
