import { execFile } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { CHECKOUT, listFiles, writeFile } from "../../tools/common/files.ts";

// The outer npm and git pass down their folders and their quietness, which must not steer the ones run here.
const OUTER_PROJECT = /^(GIT_|npm_package_|npm_config_(local_prefix|loglevel)$|PRIMROSE_SKIP_PREPARE$)/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_PROJECT.test(name)));

export async function run(cwd: string, command: string, ...args: string[]) {
  const { stdout } = await promisify(execFile)(command, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}${error.stdout}`);
  });
  return stdout;
}

/** Commits the working tree to a new repository, so that nothing here rebuilds the checkout's own dist/. */
export async function snapshotCheckout(repository: string) {
  const listing = await run(CHECKOUT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of listing.split("\0").filter((file) => file && existsSync(path.join(CHECKOUT, file)))) {
    cpSync(path.join(CHECKOUT, file), path.join(repository, file));
  }
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  await run(repository, "git", "init");
  await run(repository, "git", "add", "--all");
  await run(repository, "git", ...author, "commit", "--no-gpg-sign", "--no-verify", "--message", "Snapshot");
}

/** Packs the checkout's last build. The install from git is the one that proves that the package can build itself. */
export async function packTarball(repository: string) {
  for (const built of ["dist", "build"])
    cpSync(path.join(CHECKOUT, built), path.join(repository, built), { recursive: true });
  await promisify(execFile)("npm", ["pack"], { cwd: repository, env: { ...env, PRIMROSE_SKIP_PREPARE: "1" } });
  return path.join(repository, listFiles(repository, ["*.tgz"])[0]);
}

export function gitUrl(repository: string) {
  return `git+${pathToFileURL(repository).href}`;
}

/** Makes `project` a new package that depends on `source`. */
export async function installInto(project: string, source: string) {
  writeFile(project, "package.json", JSON.stringify({ private: true, type: "module" }));
  await run(project, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source);
}
