import path from "node:path";
import { describe, expect, it } from "vitest";
import { readCard } from "../../src/rules/tarot/card-names.ts";
import { CARDS } from "../../src/rules/tarot/cards.ts";
import { readManifest } from "../common/manifest.ts";
import { loadModels } from "../common/models.ts";
import { folderWith } from "../testing/folders.ts";
import { MANIFEST, projectWith, readPack } from "../testing/project.ts";
import { compilePacks } from "./compile.ts";

async function compile(...decks: string[]) {
  const root = projectWith({
    "system.json": { ...MANIFEST, packs: [...MANIFEST.packs, { name: "decks", type: "Cards", path: "decks" }] },
    ...Object.fromEntries(decks.map((deck) => [`packs/game/decks/${deck}.yaml`, `name: ${deck}\ndeck: ${deck}`])),
  });
  const outDir = folderWith();
  await compilePacks(root, outDir, readManifest(root), await loadModels(root));
  return readPack(path.join(outDir, "decks"));
}

describe("a compiled deck", () => {
  it("holds every card of the rules' deck, keyed, stamped, face down and under a name that reads back", async () => {
    const { minor, major } = await compile("minor", "major");
    expect([...minor.cards, ...major.cards].map(({ name }) => readCard(name)?.id)).toEqual([
      ...CARDS.minor,
      ...CARDS.major,
    ]);
    expect(major).toMatchObject({ type: "deck", _key: `!cards!${major._id}` });
    expect(minor.cards[11]).toMatchObject({
      _key: `!cards.cards!${minor._id}.${minor.cards[11]._id}`,
      _stats: { coreVersion: "13.347" },
      suit: "swords",
      value: 12,
      face: null,
      faces: [{ name: "Knight of Swords", img: "systems/primrose/cards/swords-12.svg" }],
      back: { img: "systems/primrose/cards/back-minor.svg" },
    });
  });

  it("refuses a deck that the rules do not have", async () => {
    await expect(compile("poker")).rejects.toThrow("must be minor or major");
  });
});
