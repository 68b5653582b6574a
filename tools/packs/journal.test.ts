import path from "node:path";
import { describe, expect, it } from "vitest";
import { readManifest } from "../common/manifest.ts";
import { loadModels } from "../common/models.ts";
import { type Files, folderWith } from "../testing/folders.ts";
import { FLIRT, MANIFEST, projectWith, readPack } from "../testing/project.ts";
import { compilePacks } from "./compile.ts";

const BOOK = "packs/game/books/rules.yaml";
const DICE = "packs/game/books/rules/dice.html";
const MOVE = "packs/game/moves/flirt.yaml";

async function compile(changes: Files = {}) {
  const root = projectWith({
    "system.json": { ...MANIFEST, packs: [...MANIFEST.packs, { name: "books", type: "JournalEntry", path: "books" }] },
    [BOOK]: "name: Rules\npages: [{ slug: welcome, name: Welcome }, { slug: dice, name: The Dice }]",
    "packs/game/books/rules/welcome.html": "<p>\n  Try @UUID[moves/flirt]{a\n  move}.\n</p>\n",
    [DICE]: "<h2>Two Dice</h2>",
    ...changes,
  });
  const outDir = folderWith();
  await compilePacks(root, outDir, readManifest(root), await loadModels(root));
  return { ...(await readPack(path.join(outDir, "books"))), ...(await readPack(path.join(outDir, "packs/moves"))) };
}

describe("a compiled journal", () => {
  it("has its pages in the listed order, each keyed, stamped and linked", async () => {
    const { Rules, Flirt } = await compile();
    const [welcome, dice] = Rules.pages;
    expect(welcome).toMatchObject({
      name: "Welcome",
      _key: `!journal.pages!${Rules._id}.${welcome._id}`,
      text: { format: 1, content: `<p> Try @UUID[Compendium.primrose.moves.Item.${Flirt._id}]{a move}. </p>` },
      _stats: { coreVersion: "13.347" },
    });
    expect(dice.sort).toBeGreaterThan(welcome.sort);
  });

  it.each(["", "#two-dice"])("can be linked to at books/rules/dice%s", async (anchor) => {
    const { Rules, Flirt } = await compile({ [MOVE]: `${FLIRT}    @UUID[books/rules/dice${anchor}]{Dice}` });
    expect(Flirt.system.description).toContain(
      `@UUID[Compendium.primrose.books.JournalEntry.${Rules._id}.JournalEntryPage.${Rules.pages[1]._id}${anchor}]`,
    );
  });
});

const explaining = (pack: string) =>
  `name: Rules\nexplains: [${pack}]\npages: [{ slug: welcome, name: Welcome }, { slug: dice, name: The Dice }]`;

describe("a rulebook", () => {
  it("is linked from each Item that it explains, and quotes it without that link", async () => {
    const { Rules, Flirt } = await compile({
      [BOOK]: explaining("moves"),
      [DICE]: "<h2>Flirt</h2>@Quote[moves/flirt:description]",
    });
    const [, dice] = Rules.pages;
    expect(Flirt.system.description).toMatch(
      new RegExp(`Then roll.</p><p>@UUID.*${dice._id}#flirt]{Rulebook: The Dice}</p>$`),
    );
    expect(dice.text.content).toBe("<h2>Flirt</h2><p>Say something — anything.</p> <p>Then roll.</p>");
  });

  it.each([
    ["moves", `${MOVE}: ${BOOK} has no page or heading named "Flirt"`],
    ["spells", `${BOOK}: explains "spells", which is not a pack of Items`],
  ])("cannot claim to explain %s when it does not", async (pack, message) => {
    await expect(compile({ [BOOK]: explaining(pack) })).rejects.toThrow(message);
  });
});

describe("a bad journal names its file and the cause", () => {
  it.each([
    [MOVE, `${FLIRT}    @UUID[books/rules/dice#three-dice]`, "the link @UUID[books/rules/dice#three-dice] is broken"],
    [DICE, "@UUID[moves/woo]{Woo}", "the link @UUID[moves/woo] is broken"],
    ["packs/game/books/rules/extra.html", "", `must be listed once in the pages of ${BOOK}`],
    ["packs/game/books/rules/Extra Page.html", "", "the file's name must be lower-case"],
    ["packs/game/books/lore/extra.html", "", "a page's folder must be named after a journal"],
    ["packs/game/moves/flirt/extra.html", "", "a page's folder must be named after a journal"],
  ])("%s", async (file, text, cause) => {
    await expect(compile({ [file]: text })).rejects.toThrow(`${file}: ${cause}`);
  });

  it("a listed page with no file", async () => {
    await expect(compile({ [DICE]: undefined })).rejects.toThrow(
      `${BOOK}: the page "dice" has no file rules/dice.html`,
    );
  });
});
