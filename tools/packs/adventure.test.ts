import path from "node:path";
import { expect, it } from "vitest";
import { passagesFor } from "../../src/rules/common/game-passages.ts";
import { readManifest } from "../common/manifest.ts";
import { loadModels } from "../common/models.ts";
import { folderWith } from "../testing/folders.ts";
import { FLIRT, MANIFEST, projectWith, readPack } from "../testing/project.ts";
import { compilePacks } from "./compile.ts";

const HOME = "packs/game/quests/well";
const IMG = "img: systems/primrose/icons/lips.svg";
const WELL = `name: The Well\n${IMG}\ncaption: Deep\ndescription: Wet\ncontents:
  - { holds: [guide] }
  - { folder: Loot, game: tarot, holds: [charm] }
  - { players: observer, readyMade: { joins: [ada] }, holds: [ada] }
`;
const FILES = {
  [`${HOME}.yaml`]: WELL,
  [`${HOME}/items/charm.yaml`]: FLIRT,
  [`${HOME}/actors/ada.yaml`]: `name: Ada\ntype: hero\n${IMG}\ntoken: { bars: [bonus], sees: true }
system: { description: "@Ref[well/guide]" }\nitems: [moves, { name: Own Way, type: move, ${IMG}, system: { bonus: 1 } }]`,
  [`${HOME}/journal/guide.yaml`]: `name: Guide\npages:
  - { slug: top, name: Top }
  - { slug: map, name: Map, image: systems/primrose/map.svg, caption: North is up, level: 2 }`,
  [`${HOME}/journal/guide/top.html`]: `<p>@UUID[well/guide/map]{Map} @UUID[moves/flirt]{Flirt}</p>
<p data-game="tarot">@UUID[well/charm]{Charm}</p>`,
};

async function compile(changes = {}) {
  const packs = [...MANIFEST.packs, { name: "quests", type: "Adventure", path: "packs/quests" }];
  const [root, outDir] = [projectWith({ "system.json": { ...MANIFEST, packs }, ...FILES, ...changes }), folderWith()];
  const { Item } = await loadModels(root);
  await compilePacks(root, outDir, readManifest(root), { Item, Actor: { hero: Item.move } });
  return (await readPack(path.join(outDir, "packs/quests")))["The Well"];
}

it("holds whole, stamped documents in folders, linked by the UUIDs that they will have in a world", async () => {
  const { _key, ...well } = await compile();
  const [[ada], [charm], [guide]] = [well.actors, well.items, well.journal];
  const [top, map] = guide.pages;
  expect(_key).toBe(`!adventures!${well._id}`);
  expect(JSON.stringify(well)).not.toContain("_key");
  expect(well).not.toHaveProperty("ownership");
  for (const each of [well, ada, charm, guide, top, map, ...ada.items, ...well.folders]) {
    expect(each).toMatchObject({ _id: expect.stringMatching(/^\w{16}$/), _stats: { coreVersion: "13.347" } });
  }

  expect(top.text.content).toContain(`@UUID[JournalEntry.${guide._id}.JournalEntryPage.${map._id}]{Map}`);
  expect(top.text.content).toContain(`@UUID[Item.${charm._id}]`);
  expect(top.text.content).toContain("@UUID[Compendium.primrose.moves.Item.");
  expect(map).toMatchObject({ type: "image", src: "systems/primrose/map.svg", image: { caption: "North is up" } });
  expect(ada).toMatchObject({
    ownership: { default: 2 },
    flags: { primrose: { slug: "ada", adventure: "well", readyMade: { joins: [`Actor.${ada._id}`] } } },
    prototypeToken: { bar1: { attribute: "bonus" }, displayBars: 40, sight: { enabled: true } },
    system: { description: `JournalEntry.${guide._id}` },
    items: [{ name: "Flirt" }, { system: { slug: "ada-own-way", bonus: 1, stat: "soft" } }],
  });

  const folder = (id) => well.folders.find(({ _id }) => _id === id);
  expect(folder(charm.folder)).toMatchObject({ name: "Loot", type: "Item", flags: { primrose: { game: "tarot" } } });
  expect(folder(folder(charm.folder).folder)).toMatchObject({ name: "The Well", type: "Item", folder: null });
});

const PAGE = `${HOME}/journal/guide/top.html`;

it.each([
  ["a broken link", { [PAGE]: "@UUID[well/rope]" }, "top.html: the link @UUID[well/rope] is broken"],
  ["a link that one game would lose", { [PAGE]: "@UUID[well/charm]" }, "a world of old-school alone does not import"],
  ["an unknown game", { [PAGE]: '<p data-game="chess">Mate</p>' }, 'data-game="chess" must name one of'],
  ["a link into it from a pack", { "packs/game/moves/woo.yaml": `${FLIRT}    @UUID[well/ada]` }, "woo.yaml: the link"],
  ["an unlisted document", { [`${HOME}/items/rope.yaml`]: FLIRT }, "rope.yaml: must be listed once"],
  ["a missing document", { [`${HOME}.yaml`]: `${WELL}  - { holds: [rope] }` }, 'names "rope"'],
  ["an unknown kind", { [`${HOME}/scenes/pit.yaml`]: FLIRT }, "must be in one of: actors, items, journal, tables"],
  ["a stray document", { "packs/game/moves/flirt/items/x.yaml": FLIRT }, "only an adventure"],
  ["data that its model would clamp", { [`${HOME}/items/charm.yaml`]: `${FLIRT}  bonus: 9` }, "from 9 to 3"],
])("names the cause for %s", async (_what, changes, cause) => {
  await expect(compile(changes)).rejects.toThrow(cause);
});

it("keeps only the passages of the games that are played", () => {
  const html = '<p>All</p><ul><li data-game="tarot"><b>T</b></li><li data-game="old-school" >O</li\n></ul>';
  expect(passagesFor(["tarot"], html)).toBe('<p>All</p><ul><li data-game="tarot"><b>T</b></li></ul>');
  expect(passagesFor(["tarot", "old-school"], html)).toBe(html);
});
