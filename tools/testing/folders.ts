import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { remove, writeFile } from "../common/files.ts";

/** Contents by path. An object is written as JSON, and `undefined` leaves the file out. */
export type Files = Record<string, string | Uint8Array | object | undefined>;

/** A folder of the given files, which lasts until the end of the test. */
export function folderWith(files: Files = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), "primrose-test-"));
  onTestFinished(() => remove(folder));
  for (const [file, content] of Object.entries(files)) {
    if (content === undefined) continue;
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    writeFile(folder, file, isRaw ? content : JSON.stringify(content));
  }
  return folder;
}
