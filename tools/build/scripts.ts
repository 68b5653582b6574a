import path from "node:path";
import * as v from "valibot";
import { build } from "vite";
import { CHECKOUT, remove } from "../common/files.ts";
import { fail, messageOf } from "../common/problems.ts";
import { readJson } from "../common/structured.ts";
import type { Notice } from "./notices.ts";

const LICENCES_FILE = "licences.json";

const BundledPackages = v.array(
  v.object({ name: v.string(), version: v.string(), identifier: v.string(), text: v.optional(v.string(), "") }),
);

/** Writes primrose.mjs and its chunks, and returns the notices of the packages that ended up inside. */
export async function bundleScripts(root: string, outDir: string): Promise<Notice[]> {
  await build({
    root,
    configFile: path.join(CHECKOUT, "vite.config.ts"),
    logLevel: "warn",
    build: { outDir, emptyOutDir: false, license: { fileName: LICENCES_FILE } },
  }).catch((error: unknown) => fail("src/main.ts", messageOf(error)));

  const packages = readJson(outDir, LICENCES_FILE, BundledPackages);
  remove(path.join(outDir, LICENCES_FILE));
  return packages.map(({ name, version, identifier, text }) => ({
    title: `${name} ${version}`,
    licence: identifier,
    text,
  }));
}
