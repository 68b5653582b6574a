import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { globSync } from "tinyglobby";
import { fail } from "./problems.ts";

/** The repository that these tools belong to. */
export const CHECKOUT = path.resolve(import.meta.dirname, "../..");

/** Sorted paths relative to `root`, with forward slashes. Hidden files are left out. */
export function listFiles(root: string, patterns: string[] = ["**"], ignore: string[] = []): string[] {
  return globSync(patterns, { cwd: root, ignore }).sort();
}

/** Reads UTF-8, whichever byte order mark and line endings an editor saved it with. */
export function readText(root: string, file: string): string {
  const location = path.resolve(root, file);
  if (!existsSync(location)) fail(file, "is missing");
  const bytes = readFileSync(location);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    return fail(file, "is not UTF-8 text; save it as UTF-8");
  }
}

/** Writes a file, making the folders that lead to it. */
export function writeFile(root: string, file: string, content: string | Uint8Array): void {
  const location = path.join(root, file);
  mkdirSync(path.dirname(location), { recursive: true });
  writeFileSync(location, content);
}

export function remove(location: string): void {
  rmSync(location, { recursive: true, force: true });
}

/** Lends `use` an empty folder inside `parent`, and removes it afterwards. */
export async function withScratchFolder<Result>(
  use: (folder: string) => Result | Promise<Result>,
  parent: string = tmpdir(),
): Promise<Result> {
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(path.join(parent, ".primrose-"));
  try {
    return await use(folder);
  } finally {
    remove(folder);
  }
}
