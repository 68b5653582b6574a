import { describe, expect, it } from "vitest";
import { UNITS } from "../common/clock.ts";
import { MONSTER } from "../old-school/monster.ts";
import { ADA, GOBLIN } from "../old-school/testing/expedition.ts";
import { DAWN, PRIMROSE, voyage } from "./testing/voyage.ts";
import { useDose } from "./using.ts";

async function dosed(slug: string, faces: number[], { undead = false, unholy = false } = {}) {
  const game = voyage();
  const target = game.add("Thing", MONSTER, { hp: { value: 50, max: 50 }, undead });
  game.load(slug, 2);
  game.dice(...faces);
  const at = await game.ann.start(useDose, PRIMROSE, { item: slug, target: target.uuid, unholy });
  expect([at.result, game.hold(), game.table.dice]).toEqual(["done", { [slug]: 1 }, []]);
  return game.sheet(target);
}

describe("a dose", () => {
  it.each([
    ["spiny-sea-slugs", [1, 13], {}, 13],
    ["spiny-sea-slugs", [20], {}, 0],
    ["spiny-sea-slugs", [], { undead: true }, 0],
    ["pilgrim-toxin", [1, 13], {}, 13],
    ["pilgrim-toxin", [20], { undead: true }, 0],
    ["pilgrim-toxin", [1, 13], { undead: true }, 26],
    ["pilgrim-toxin", [1, 13], { unholy: true }, 26],
    ["holy-seawater", [], {}, 0],
    ["holy-seawater", [7], { undead: true }, 7],
    ["holy-seawater", [7], { unholy: true }, 7],
  ])("of %s, with dice %j, on %j, deals %d", async (slug, faces, nature, damage) => {
    expect((await dosed(slug, faces, nature)).hp.value).toBe(50 - damage);
  });

  it("of centipede venom is a coma of d6 hours, unless saved against", async () => {
    const coma = { key: "PRIMROSE.Affliction.coma", length: 4 * UNITS.hours };
    expect((await dosed("centipede-venom", [1, 4])).modifiers).toMatchObject([coma]);
    expect((await dosed("centipede-venom", [20])).modifiers).toEqual([]);
  });

  it("is refused if it has faded, or is no dose", async () => {
    const game = voyage();
    for (const slug of ["pilgrim-toxin", "ambergris"]) game.load(slug);
    game.setTime(DAWN + 7 * UNITS.days);
    const use = async (item: string) => (await game.ann.start(useDose, ADA, { item, target: GOBLIN.uuid })).result;
    expect(await use("pilgrim-toxin")).toBe("Good.Refused.Spoiled(Dose of pilgrim toxin)");
    expect(await use("ambergris")).toBe("Good.Refused.NoDose(Ambergris)");
  });
});
