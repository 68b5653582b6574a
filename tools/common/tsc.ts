import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";

const TSC = createRequire(import.meta.url).resolve("typescript/bin/tsc");

/** Runs the compiler on one tsconfig. It prints its own errors; the result says whether there were none. */
export function compiles(root: string, tsconfig: string): boolean {
  return spawnSync(process.execPath, [TSC, "--project", tsconfig], { cwd: root, stdio: "inherit" }).status === 0;
}
