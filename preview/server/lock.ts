import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { codeOf, SetupError } from "./errors.ts";

/** Two servers on one world would overwrite each other's saves. Returns the function that releases the lock. */
export function lockDirectory(directory: string): () => void {
  const file = join(directory, "server.pid");
  const holder = existsSync(file) ? Number(readFileSync(file, "utf8")) : 0;
  if (holder > 0 && isRunning(holder)) {
    throw new SetupError(
      `Another preview (process ${holder}) is using the world in ${directory}. ` +
        `Stop it, or choose another folder with --world. If none is running, delete ${file}.`,
    );
  }
  writeFileSync(file, String(process.pid));
  return () => {
    rmSync(file, { force: true });
  };
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}
