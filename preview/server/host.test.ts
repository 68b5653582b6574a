import { mkdir, readFile, writeFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { BareClient } from "../testing/client.ts";
import { useToyHosts } from "../testing/hosts.ts";
import { ADA, GM, toyWorld } from "../testing/toy.ts";
import type { Host } from "./host.ts";

const { start, path } = useToyHosts();

async function renameAda(host: Host) {
  return (await BareClient.join(host.url, GM)).write("update", "Actor", { _id: ADA, name: "Adela" });
}

const adaOf = (host: Host) => host.world.actors[0]?.name;

it("keeps the world over a restart", async () => {
  const first = await start();
  await renameAda(first);
  await first.close();
  expect(adaOf(await start({ port: first.port }))).toBe("Adela");
});

it("resets to the seed, and keeps the old world beside the new one", async () => {
  const first = await start();
  await renameAda(first);
  await first.close();
  expect(adaOf(await start({ reset: true }))).toBe("Ada");
  expect(await readFile(path("world/world.json.bak"), "utf8")).toContain("Adela");
});

it("names a port that is in use, and resets nothing", async () => {
  const first = await start();
  await renameAda(first);
  await expect(start({ port: first.port, reset: true })).rejects.toThrow(`Port ${first.port} is already in use`);
  expect(await readFile(path("world/world.json"), "utf8")).toContain("Adela");
});

it("refuses a world that another server has open", async () => {
  await start();
  await expect(start()).rejects.toThrow("is using the world");
});

it.each([
  ['{"users": [', "JSON"],
  ['{"users": [{"_id": "short", "name": "Ada", "role": 1}]}', "users.0._id: An id is 16 letters and digits"],
])("names what is wrong with the world file %s, and leaves it alone", async (text, cause) => {
  await mkdir(path("world"));
  await writeFile(path("world/world.json"), text);
  await expect(start()).rejects.toThrow(cause);
  expect(await readFile(path("world/world.json"), "utf8")).toBe(text);
  expect(adaOf(await start({ reset: true }))).toBe("Ada");
});

it("refuses a write that it cannot save, and leaves the world as it was", async () => {
  const host = await start();
  await mkdir(path("world/world.json.tmp"));
  expect(await renameAda(host)).toContain("world.json.tmp");
  expect(adaOf(host)).toBe("Ada");
});

it("gives a seeded actor copies of a pack's items, and names a pack or item that is missing", async () => {
  const seed = { ...toyWorld, actors: [{ _id: ADA, name: "Ada", itemsFromPacks: ["spells"] }] };
  await expect(start({ seed })).rejects.toThrow('Ada takes items from "spells"');
  const lacking = { ...toyWorld, actors: [{ _id: ADA, name: "Ada", itemsFromPacks: ["gear/lamp"] }] };
  await expect(start({ seed: lacking })).rejects.toThrow('Ada takes "gear/lamp", and there is no such item');
  expect((await start()).world.actors[1]?.items).toMatchObject([
    { name: "Rope", _stats: { compendiumSource: "Compendium.toy.gear.Item.gearRope00000000" } },
  ]);
});

it("says so when its client is not built", async () => {
  await expect(start({ clientDirectory: path("nowhere") })).rejects.toThrow("The preview is not built");
});
