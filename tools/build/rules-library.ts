import path from "node:path";
import { remove } from "../common/files.ts";
import { fail } from "../common/problems.ts";
import { compiles } from "../common/tsc.ts";

/** Writes the package export `primrose/rules`, with its types, to `build/rules/`. */
export function buildRulesLibrary(root: string): void {
  remove(path.join(root, "build/rules"));
  if (!compiles(root, "tsconfig.library.json")) fail("src/rules", "does not compile; the errors are above");
}
