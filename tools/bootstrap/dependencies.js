import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { CHECKOUT, npm } from "./npm.js";

/** @typedef {Record<string, { version?: string, optional?: boolean } | undefined>} Packages */

/**
 * Runs `npm ci` unless node_modules already matches the lockfile.
 * @returns {boolean} Whether the dependencies are now in place.
 */
export function ensureDependencies() {
  if (dependenciesAreCurrent(CHECKOUT)) return true;
  console.log("Installing dependencies...");
  return npm(["ci", "--include=dev", "--no-audit", "--no-fund"], { PRIMROSE_SKIP_PREPARE: "1" });
}

/**
 * Compares the lockfile with the record that npm keeps of its last complete install.
 * @param {string} root
 * @returns {boolean}
 */
export function dependenciesAreCurrent(root) {
  const wanted = readPackages(path.join(root, "package-lock.json"));
  const installed = readPackages(path.join(root, "node_modules/.package-lock.json"));
  if (!wanted || !installed) return false;

  return Object.entries(wanted).every(([folder, entry]) => {
    // The root is this package itself, and optional packages are mostly other platforms' binaries.
    if (folder === "" || (entry?.optional && !installed[folder])) return true;
    return installed[folder]?.version === entry?.version && existsSync(path.join(root, folder));
  });
}

/**
 * @param {string} lockfile
 * @returns {Packages | undefined} Nothing if it cannot be read, which `npm ci` will repair or explain.
 */
function readPackages(lockfile) {
  try {
    /** @type {unknown} */
    const lock = JSON.parse(readFileSync(lockfile, "utf8"));
    return /** @type {{ packages?: Packages }} */ (lock).packages;
  } catch {
    return undefined;
  }
}
