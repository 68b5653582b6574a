import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { fail } from "../common/problems.ts";

// The headless shell has no browser interface to build for each seat, so it is the quickest.
const PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

const HOW_TO_INSTALL = `the browser tests need it, and it was not found. Do one of these:
  Debian:   sudo apt-get update && sudo apt-get install chromium-headless-shell
  Ubuntu:   sudo snap install chromium
  Fedora:   sudo dnf install chromium
  Anywhere: set CHROMIUM_PATH to the program file of Chromium or Chrome`;

/** The browser for the tests. If there is none and this is root, installs Debian's. */
export function ensureChromium(env: NodeJS.ProcessEnv, isRoot: boolean): string {
  if (env.CHROMIUM_PATH) {
    return existsSync(env.CHROMIUM_PATH)
      ? env.CHROMIUM_PATH
      : fail("CHROMIUM_PATH", `${env.CHROMIUM_PATH} does not exist`);
  }
  if (!findOnPath(env) && isRoot) installFromDebian(env);
  return findOnPath(env) ?? fail("Chromium", HOW_TO_INSTALL);
}

function findOnPath(env: NodeJS.ProcessEnv): string | undefined {
  const folders = env.PATH?.split(path.delimiter).filter(Boolean) ?? [];
  return PROGRAMS.flatMap((program) => folders.map((folder) => path.join(folder, program))).find(existsSync);
}

function installFromDebian(env: NodeJS.ProcessEnv): void {
  const options = { stdio: "inherit", env: { ...env, DEBIAN_FRONTEND: "noninteractive" } } as const;
  // One unreachable source fails the update, while the install may still work.
  spawnSync("apt-get", ["update"], options);
  spawnSync("apt-get", ["install", "--yes", "--no-install-recommends", "chromium-headless-shell"], options);
}
