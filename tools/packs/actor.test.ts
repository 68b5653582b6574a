import path from "node:path";
import { expect, it } from "vitest";
import { readManifest } from "../common/manifest.ts";
import { loadModels } from "../common/models.ts";
import { folderWith } from "../testing/folders.ts";
import { MANIFEST, projectWith, readPack } from "../testing/project.ts";
import { compilePacks } from "./compile.ts";

const FILE = "packs/game/folk/ada.yaml";
const ADA = "name: Ada\ntype: hero\nimg: systems/primrose/icons/lips.svg\nsystem: {}\n";

async function compile(yaml: string) {
  const packs = [...MANIFEST.packs, { name: "folk", type: "Actor", path: "packs/folk" }];
  const [root, outDir] = [projectWith({ "system.json": { ...MANIFEST, packs }, [FILE]: yaml }), folderWith()];
  const { Item } = await loadModels(root);
  await compilePacks(root, outDir, readManifest(root), { Item, Actor: { hero: Item.move } });
  return (await readPack(path.join(outDir, "packs/folk"))).Ada;
}

it("gives an actor her token, and her own copies of shipped Items", async () => {
  const ada = await compile(`${ADA}token: { linked: true }
items: [moves/flirt, { from: moves/flirt, name: Woo, system: { bonus: 2 } }]`);
  expect(ada.prototypeToken).toEqual({ name: "Ada", actorLink: true, disposition: -1, texture: { src: ada.img } });
  expect(ada.items).toMatchObject([
    { name: "Flirt", system: { slug: "flirt", bonus: 0 }, _stats: { coreVersion: "13.347" } },
    { name: "Woo", system: { slug: "flirt", bonus: 2, description: expect.stringContaining("Then roll.") } },
  ]);
  expect(new Set(ada.items.map(({ _id }) => _id)).size).toBe(2);
});

it.each([
  ["an unknown type", ADA.replace("hero", "ship"), 'type "ship" is not one of: hero'],
  ["an Item that is not shipped", `${ADA}items: [moves/woo]`, 'items names "moves/woo"'],
  ["an actor among her Items", `${ADA}items: [folk/ada]`, 'items names "folk/ada"'],
  ["a copy that its model would clamp", `${ADA}items: [{ from: moves/flirt, system: { bonus: 9 } }]`, "from 9 to 3"],
])("names the file and the cause for %s", async (_what, yaml, cause) => {
  const { message } = await compile(yaml).catch((error) => error);
  expect(message).toContain(FILE);
  expect(message).toContain(cause);
});
