import path from "node:path";
import { describe, expect, it } from "vitest";
import { readManifest } from "../common/manifest.ts";
import { loadModels } from "../common/models.ts";
import { type Files, folderWith } from "../testing/folders.ts";
import { FLIRT, MANIFEST, projectWith, readPack } from "../testing/project.ts";
import { compilePacks } from "./compile.ts";

const FILE = "packs/game/moves/flirt.yaml";
const FLIRT_ID = "GaLbL9SQtIjePiV2";

async function compile(changes: Files = {}) {
  const root = projectWith(changes);
  const outDir = folderWith();
  await compilePacks(root, outDir, readManifest(root), await loadModels(root));
  return readPack(path.join(outDir, "packs/moves"));
}

describe("a compiled document", () => {
  it("has an id that never changes, its slug, the model's defaults and the oldest supported build", async () => {
    expect((await compile()).Flirt).toMatchObject({
      _id: FLIRT_ID,
      _key: `!items!${FLIRT_ID}`,
      system: { slug: "flirt", stat: "soft", description: "<p>Say something — anything.</p>\n<p>Then roll.</p>" },
      ownership: { default: 0 },
      _stats: { coreVersion: "13.347", systemId: "primrose", systemVersion: "1.2.3" },
    });
  });

  it("keeps its id when it is renamed or moved to another subject", async () => {
    const pack = await compile({ [FILE]: undefined, "packs/other/moves/flirt.yaml": FLIRT.replace("Flirt", "Woo") });
    expect(pack.Woo._id).toBe(FLIRT_ID);
  });

  it("has its links turned into full UUIDs, at any depth", async () => {
    const woo = `${FLIRT.replace("Flirt", "Woo")}  outcomes: [{ text: "See @UUID[moves/flirt]{Flirt}." }]`;
    const pack = await compile({ "packs/game/moves/woo.yaml": woo });
    expect(pack.Woo.system.outcomes).toEqual([
      { text: `See @UUID[Compendium.primrose.moves.Item.${FLIRT_ID}]{Flirt}.` },
    ]);
  });

  it.each([
    ["a byte order mark", `\uFEFF${FLIRT}`],
    ["CRLF", FLIRT.replaceAll("\n", "\r\n")],
    ["no final newline", FLIRT.trimEnd()],
  ])("is the same when saved with %s", async (_how, yaml) => {
    expect(await compile({ [FILE]: yaml })).toEqual(await compile());
  });
});

describe("bad content names its file and the cause", () => {
  it.each([
    ["bad YAML", "name: [Flirt", "is not valid YAML"],
    ["a repeated key", `${FLIRT}name: Woo`, "is not valid YAML: Map keys must be unique at line 8"],
    ["an unknown tag", `${FLIRT}  stat: !hard x`, "is not valid YAML: Unresolved tag"],
    ["an unknown alias", `${FLIRT}  stat: *hard`, "is not valid YAML: Unresolved alias"],
    ["two documents", `${FLIRT}---\n${FLIRT}`, "is not valid YAML: Source contains multiple documents"],
    ["an empty file", "", "must hold one document"],
    ["another encoding", Buffer.from("name: Café", "latin1"), "is not UTF-8"],
    ["no name", FLIRT.replace("name: Flirt", ""), "name is missing"],
    ["an unknown top-level key", `${FLIRT}image: x`, "image is not a known key"],
    ["an unknown type", FLIRT.replace("move", "spell"), 'type "spell" is not one of: move'],
    ["an image of Foundry's", FLIRT.replace("systems/primrose/", ""), "img: must be an image under systems/primrose/"],
    ["a broken link", `${FLIRT}    @UUID[moves/woo]{Woo}`, "the link @UUID[moves/woo] is broken"],
    ["an unclosed link", `${FLIRT}    @UUID[moves/flirt`, "the link @UUID[moves/flirt is broken"],
    ["a rejected value", `${FLIRT}  stat: wet`, "the model rejects its system data"],
    ["a dropped key", `${FLIRT}  outcomes: [{ txt: a }]`, "system.outcomes.0.txt is not a field of the model"],
    ["a clamped number", `${FLIRT}  bonus: 9`, "system.bonus would be changed from 9 to 3"],
    ["a rounded number", `${FLIRT}  bonus: 1.4`, "system.bonus would be changed from 1.4 to 1"],
    ["a cast string", `${FLIRT}  bonus: "2"`, "system.bonus would be changed from '2' to 2"],
    ["a slug of its own", `${FLIRT}  slug: woo`, "system.slug comes from the file's name"],
    ["the model's own objection", `${FLIRT}  outcomes: [{}, {}, {}]`, "a move has at most two outcomes"],
  ])("%s", async (_what, yaml, cause) => {
    await expect(compile({ [FILE]: yaml })).rejects.toThrow(`${FILE}: ${cause}`);
  });

  it.each([
    ["packs/other/moves/flirt.yaml", `has the same id as ${FILE}`],
    ["packs/game/moves/woo.yml", "pack content must be at packs/<subject>/<pack-name>/<slug>.yaml"],
    ["packs/moves/woo.yaml", "pack content must be at"],
    ["packs/game/moves/Woo Her.yaml", "the file's name must be lower-case"],
    ["packs/game/spells/woo.yaml", 'system.json has no pack named "spells"'],
  ])("a file at %s", async (file, cause) => {
    await expect(compile({ [file]: FLIRT })).rejects.toThrow(`${file}: ${cause}`);
  });

  it("reports every bad file in one run", async () => {
    const failure = compile({ [FILE]: "", "packs/game/moves/woo.yaml": "" });
    await expect(failure).rejects.toMatchObject({ problems: [{ file: FILE }, { file: "packs/game/moves/woo.yaml" }] });
  });

  it("refuses an empty pack", async () => {
    await expect(compile({ [FILE]: undefined })).rejects.toThrow('system.json: pack "moves" has no files');
  });

  it("refuses a kind of pack that it cannot check", async () => {
    const manifest = { ...MANIFEST, packs: [{ ...MANIFEST.packs[0], type: "Playlist" }] };
    await expect(compile({ "system.json": manifest })).rejects.toThrow(
      "holds Playlist, but the compiler knows only Actor",
    );
  });
});
