import { existsSync, lstatSync, readdirSync, readlinkSync, statSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { MANIFEST_FILE } from "../common/manifest.ts";
import { fail } from "../common/problems.ts";
import { readJson } from "../common/structured.ts";

const SYSTEM_ID = "primrose";

/** Where Primrose goes, given Foundry's user data folder, its `Data`, or its `Data/systems`. */
export function findInstallTarget(given: string): string {
  if (!isFolder(given)) fail(given, "there is no such folder");
  const candidates = [path.join(given, "Data"), path.basename(given) === "systems" ? path.dirname(given) : given];
  const data = candidates.find(isFoundryData);
  if (!data) {
    fail(given, 'is not Foundry\'s user data folder, which holds Data/systems. See "User Data Path" in its settings');
  }

  const target = path.join(data, "systems", SYSTEM_ID);
  requireReplaceable(target);
  return target;
}

/** Refuses to go on if `target` holds anything but an installed Primrose. */
export function requireReplaceable(target: string): void {
  const entry = lstatSync(target, { throwIfNoEntry: false });
  if (!entry) return;
  if (entry.isSymbolicLink()) fail(target, `is a link to ${readlinkSync(target)}; remove the link to install a copy`);
  if (!entry.isDirectory()) fail(target, "is a file; move it away first");

  const contents = readdirSync(target);
  if (contents.includes(".git") || contents.includes("package.json")) {
    fail(target, "is a source checkout, not an installed system; move it away first");
  }
  if (contents.length > 0 && systemIdOf(target) !== SYSTEM_ID) fail(target, "is not Primrose; move it away first");
}

function systemIdOf(folder: string): unknown {
  const manifest = path.join(folder, MANIFEST_FILE);
  return existsSync(manifest) ? readJson(folder, manifest, v.object({ id: v.optional(v.unknown()) })).id : undefined;
}

function isFoundryData(folder: string): boolean {
  return path.basename(folder) === "Data" && isFolder(path.join(folder, "systems"));
}

function isFolder(location: string): boolean {
  return existsSync(location) && statSync(location).isDirectory();
}
