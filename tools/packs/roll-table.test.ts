import path from "node:path";
import { describe, expect, it } from "vitest";
import { readManifest } from "../common/manifest.ts";
import { loadModels } from "../common/models.ts";
import { folderWith } from "../testing/folders.ts";
import { MANIFEST, projectWith, readPack } from "../testing/project.ts";
import { compilePacks } from "./compile.ts";

async function compile(formula: string, rows: string) {
  const root = projectWith({
    "system.json": { ...MANIFEST, packs: [...MANIFEST.packs, { name: "tables", type: "RollTable", path: "tables" }] },
    "packs/game/tables/omens.yaml": `name: Omens\nimg: systems/primrose/icons/raven.svg\nformula: ${formula}\nrows: ${rows}`,
  });
  const outDir = folderWith();
  await compilePacks(root, outDir, readManifest(root), await loadModels(root));
  return (await readPack(path.join(outDir, "tables"))).Omens;
}

describe("a compiled table", () => {
  it("numbers its rows from the lowest roll, keys and stamps them, and carries its slug", async () => {
    const table = await compile(
      "2d6",
      "[{ name: Crow }, { range: [3, 11], name: Fog, description: Thick. }, { name: Wink, document: moves/flirt }]",
    );
    expect(table).toMatchObject({ formula: "2d6", replacement: true, flags: { primrose: { slug: "omens" } } });
    expect(table.results).toMatchObject([
      { type: "text", name: "Crow", range: [2, 2], _key: `!tables.results!${table._id}.${table.results[0]._id}` },
      { name: "Fog", description: "Thick.", range: [3, 11], weight: 9, _stats: { coreVersion: "13.347" } },
      { type: "document", range: [12, 12], documentUuid: expect.stringMatching(/^Compendium.primrose.moves.Item./) },
    ]);
  });

  it.each([
    ["1d20kh", "[]", 'the formula "1d20kh" must be a sum of dice'],
    ["1d2", "[{ name: A }]", "a roll of 2 must find one row, and finds 0"],
    ["1d2", "[{ range: [1, 2], name: A }, { range: 2, name: B }]", "a roll of 2 must find one row, and finds 2"],
    ["1d2", "[{ name: A }, { name: B }, { name: C }]", 'the row "C" must lie within 1 to 2'],
    ["1d1", "[{ name: A, document: moves/nothing }]", 'no pack has the document "moves/nothing"'],
  ])("refuses %s with the rows %s", async (formula, rows, cause) => {
    await expect(compile(formula, rows)).rejects.toThrow(cause);
  });
});
