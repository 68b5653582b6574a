import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { beforeEach, expect, it } from "vitest";
import { buildToy } from "../testing/toy.ts";
import { loadSystem } from "./system.ts";

let directory: string;

beforeEach(async () => {
  directory = await mkdtemp(join(tmpdir(), "primrose-system-"));
  await buildToy(directory);
  return () => rm(directory, { recursive: true });
});

async function edit(file: string, changes: object) {
  const path = join(directory, file);
  await writeFile(path, JSON.stringify({ ...JSON.parse(await readFile(path, "utf8")), ...changes }));
}

it("reads the packs of one build from several servers at once", async () => {
  for (const { packs } of await Promise.all([loadSystem(directory), loadSystem(directory)])) {
    expect(packs.gear).toMatchObject([{ name: "Rope" }]);
    expect(packs.gear?.[0]).not.toHaveProperty("_key");
  }
});

it("says how to build a system that is not there", async () => {
  await expect(loadSystem(join(directory, "dist"))).rejects.toThrow(/not built.*npm run build/);
});

it.each([
  [{ esmodules: ["absent.js"] }, "lacks: absent.js"],
  [{ gridDistance: 5 }, "gridDistance"],
  [{ version: "1.0.0-beta" }, "plain x.y.z"],
  [{ documentTypes: { Actor: { base: {} } } }, '"base" may not be declared'],
])("refuses a manifest with %j", async (changes, cause) => {
  await edit("system.json", changes);
  await expect(loadSystem(directory)).rejects.toThrow(cause);
});

it.each([
  [{ _key: undefined }, "is empty"],
  [{ _id: "rope" }, "needs an _id"],
  [{ _stats: undefined }, "needs a _stats.coreVersion"],
  [{ _stats: { coreVersion: "14.360" } }, "needs a _stats.coreVersion"],
])("refuses a pack whose entry has %o", async (changes, cause) => {
  await edit("pack-sources/rope.json", changes);
  await compilePack(join(directory, "pack-sources"), join(directory, "packs/gear"));
  await expect(loadSystem(directory)).rejects.toThrow(cause);
});
