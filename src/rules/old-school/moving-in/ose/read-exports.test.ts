import { describe, expect, test } from "vitest";
import { filledIn } from "../../testing/content.ts";
import { inService } from "../employment.ts";
import { MAX_FILE_BYTES, refuseIfOversized } from "../limits.ts";
import { readFile, readPaste } from "../read.ts";
import { BOG_HAG, count, oseCharacter, oseItem, oseMonster, saves, WREN } from "../testing/exports.ts";
import { inWords, surroundings } from "../testing/surroundings.ts";
import { dailyWage } from "./coins.ts";

const readText = (text: string) => readFile("export.json", text, surroundings);
const read = (document: object) => readText(JSON.stringify(document)).arrivals[0];
const doubtsOf = (document: object) => read(document).doubts.map(inWords);
const carrying = (...items: object[]) => read(oseCharacter("Ida", {}, items));
const held = (arrival, name: string) => arrival.items.find((item) => item.name === name);

describe("a character", () => {
  const wren = read(WREN);

  test("keeps her numbers, and her coins give no XP again", () => {
    expect(filledIn("delver", wren.system)).toMatchObject({
      abilities: { str: 9, int: 16, wis: 11, dex: 13, con: 8, cha: 14 },
      ...{ level: 3, xp: 5200, hp: { value: 5, max: 8 }, epithet: "Conjurer", languages: "Common, Goblin" },
      coins: { gp: 37, sp: 12 },
      countedCoin: 3820,
    });
    expect(wren.doubts).toEqual([]);
    expect(held(wren, "Garnet").system).toMatchObject({ use: "treasure", awarded: true, cost: 50 });
  });

  test("keeps what is in what, and known gear works as ours does", () => {
    expect(held(wren, "Garnet").system.container).toBe(held(wren, "Sack (small)")._id);
    expect(held(wren, "Sack (small)").system).toMatchObject({
      container: held(wren, "Backpack")._id,
      quantity: 1,
      use: "bag",
    });
    expect(held(wren, "Torches").system).toMatchObject({ slug: "torch", quantity: 4, light: { turns: 6 } });
    expect(held(wren, "Dagger +1").system).toMatchObject({ slug: "dagger", damage: "1d4", bonus: 1, equipped: true });
  });

  test("keeps her spells with what is left, and the rest in her notes", () => {
    expect(held(wren, "Spark").system).toMatchObject({ memorised: 2, spent: 1, effect: "damage", roll: "1d6+1" });
    expect(wren.system.notes).toContain("<h3>Biography</h3><p>Raised by <em>geese</em>.</p>");
    expect(wren.system.notes).toContain("<h3>Birdsong</h3><p>She talks to geese.</p><p>Roll: 1d6 ≤ 2</p>");
  });

  test.each([
    ["magic-user", "Magic-user"],
    ["Level 3 Human Fighter", "Fighter"],
    ["戰士 Fighter", "Fighter"],
    ["Half-Elf", undefined],
    ["Dwarf Cleric", undefined],
  ])("the class %s is %s", (calling, name) => {
    const { items } = read(oseCharacter("Ida", { details: { class: calling } }));
    expect(items.find(({ type }) => type === "delverClass")?.name).toBe(name);
  });

  test("is told of all that changes", () => {
    const odd = oseCharacter("Ida", {
      details: { class: "Bard" },
      hp: { value: -2, max: 8 },
      thac0: { value: 20, mod: { melee: 1 } },
    });
    expect(doubtsOf({ ...odd, effects: [{ name: "Blessed" }] })).toEqual([
      expect.stringContaining("no class “Bard”"),
      "Saves: the file has 13 / 14 / 13 / 16 / 15, but her class and level give 14 / 15 / 16 / 17 / 18 here.",
      "Hit points: -2 does not fit, so 0 is used.",
      "Her bonuses of +1 in melee and +0 with missiles are not applied.",
      "Active effects are not carried over: Blessed.",
    ]);
    expect(read(odd).system.notes).toContain("Bard");
  });

  test("keeps a standing bonus to armour", () => {
    const { modifiers } = read(oseCharacter("Ida", { aac: { mod: 2 } })).system;
    expect(modifiers).toMatchObject([{ applies: "armour", value: 2, length: 0 }]);
  });

  test.each([
    ["Chainmail +1", { type: "heavy", ac: { value: 4 } }, { kind: "chain", protection: 4, bonus: 1, quantity: 1 }],
    ["Beetle shell", { type: "heavy", aac: { value: 16 } }, { kind: "plate", protection: 6, bonus: 0 }],
    ["Cursed Shield -2", { type: "shield", ac: { value: -2 } }, { kind: "shield", protection: 0, bonus: -2 }],
    ["Buckler", { type: "shield", aac: { value: 1 } }, { kind: "shield", protection: 1 }],
  ])("reads %s", (name, system, expected) => {
    expect(held(carrying(oseItem(name, "armor", system)), name).system).toMatchObject(expected);
  });

  test("has one rope of 50 feet, and a silver mirror is no coin", () => {
    const ida = carrying(oseItem("Rope", "item", count(50, 50)), oseItem("Silver mirror", "item", { treasure: true }));
    expect(ida.items.slice(1).map(({ system }) => system.quantity)).toEqual([1, 1]);
    expect(ida.system.countedCoin).toBe(0);
  });

  test("finds a ring of containers loose", () => {
    const ida = carrying(
      oseItem("A", "container", { containerId: "B" }),
      oseItem("B", "container", { containerId: "A" }),
    );
    expect([held(ida, "A").system.container, held(ida, "B").system.container]).toEqual(["", ""]);
    expect(inWords(ida.doubts[0])).toContain("ring of containers");
  });

  test("finds what is more than ten containers deep loose", () => {
    const boxes = Array.from({ length: 12 }, (_, index) =>
      oseItem(`Box ${index}`, "container", { containerId: `Box ${index - 1}` }),
    );
    const ida = carrying(...boxes);
    expect([held(ida, "Box 10").system.container, held(ida, "Box 11").system.container]).toEqual([
      held(ida, "Box 9")._id,
      "",
    ]);
  });

  test("keeps a retainer's terms under her new employer", () => {
    const pip = read(
      oseCharacter("Pip", {
        retainer: { enabled: true, loyalty: 10, wage: "5 sp/day" },
        details: { xp: { value: 0, share: 50 } },
      }),
    );
    expect(inService(pip, { uuid: "Actor.wren", charisma: 14 }, 600)).toMatchObject({
      employer: "Actor.wren",
      service: { wage: 0.5, share: 50, loyalty: 2, paidUntil: 600 },
    });
    expect(["30gp a month", "2", "half the loot"].map(dailyWage)).toEqual([
      { wage: 1, isSure: true },
      { wage: 2, isSure: false },
      { wage: 0, isSure: false },
    ]);
  });
});

describe("a monster", () => {
  test("keeps its attacks and numbers, and overrides only what is unusual", () => {
    const { system, doubts } = read(BOG_HAG);
    expect(filledIn("monster", system)).toMatchObject({
      ...{ hitDice: "3+1*", ac: 5, hp: { value: 14, max: 14 }, morale: 9, movement: 9, appearing: "1d4", undead: true },
      overrides: { thac0: 0, xp: 0, saves: { death: 0, spells: 0 } },
      attacks: [{ name: "Claw", count: 2, damage: "1d4", save: "paralysis", effect: "Numbing" }],
    });
    expect(system.notes).toContain("<strong>Treasure:</strong> B");
    expect(system.notes).toContain("1d4 (2d6)");
    expect(doubts).toEqual([]);
  });

  test("is read from a world that counted armour upwards", () => {
    const { system } = read(
      oseMonster("Ox", {
        ac: { value: 0 },
        aac: { value: 12 },
        thac0: { value: 19, bba: 5 },
        saves: saves(8, 13, 14, 15, 16),
      }),
    );
    expect(system).toMatchObject({ ac: 7, overrides: { thac0: 14, saves: { death: 8, wands: 0 } } });
  });
});

describe("an Item by itself", () => {
  test("never takes a shipped Item's place, and is known for a duplicate unless it is enchanted", () => {
    expect(read(oseItem("War Hammer", "weapon"))).toMatchObject({
      twin: "Warhammer",
      system: { slug: "", blunt: true },
    });
    expect(read(oseItem("War Hammer +1", "weapon", { bonus: 1 })).twin).toBeUndefined();
  });

  test("a spell's roll is not taken for damage unless it says so", () => {
    const spell = read(oseItem("Doze", "spell", { roll: "4d4", description: "They sleep for 4d4 turns." }));
    expect(filledIn(spell.type, spell.system).effect).toBe("none");
    expect(inWords(spell.doubts[0])).toContain("what 4d4 is rolled for");
  });

  test.each([
    ["worlds/old/wren.webp", ["worlds/old/wren.webp"]],
    ["/icons/magic/fire.png", ["icons/magic/fire.png"]],
    ...["systems/ose/a.png", "https://example.com/a.png", "//example.com/a.png", "a/../b.png", "a.exe", 7].map(
      (img) => [img, []],
    ),
  ])("the picture %s", (img, pictures) => {
    expect(read({ ...oseItem("Idol", "item"), img }).pictures).toEqual(pictures);
  });

  test("its HTML keeps its words and its secrets, and nothing that runs, loads or links", () => {
    const description = `<p onclick="x()">A <a href="javascript:x()">gift</a> from @UUID[Actor.a]{Wren}<img src=x onerror=x()></p><script>x()</script><section class="secret" id="s">Cursed</section>`;
    expect(read(oseItem("Idol", "item", { description })).system.description).toBe(
      '<p>A gift from Wren</p><section class="secret">Cursed</section>',
    );
  });
});

describe("a file", () => {
  const json = JSON.stringify;

  test.each([
    ["It is empty", " \n"],
    ["It is empty", "[]"],
    ["zip archive", "PK\u0003\u0004\0\0"],
    ["not a text file", "\x89PNG\0"],
    ["not JSON", "Dear diary"],
    ["damaged or cut short", json(WREN).slice(0, 200)],
    ["no actor or item", '{"dependencies":{}}'],
    ["(JournalEntry)", json({ name: "Diary", pages: [] })],
    ["the system “dnd5e”", json({ ...WREN, _stats: { systemId: "dnd5e" } })],
    ["from Primrose", json({ ...WREN, _stats: { systemId: "primrose" } })],
    ["Its type is “vehicle”", json({ ...WREN, type: "vehicle" })],
    ["another system", json({ name: "Bo", type: "character", system: { abilities: {} } })],
    ["is missing", json({ ...WREN, system: null })],
    ["more than 50 deep", "[".repeat(100_000)],
    ["501 things", json(Array(501).fill({}))],
    ["501 things", json({ ...WREN, items: Array(501).fill({}) })],
  ])("is refused: %s", (cause, text) => {
    const { arrivals, problems } = readText(text);
    expect(arrivals).toEqual([]);
    expect(problems.map(({ reason }) => inWords(reason))).toEqual([expect.stringContaining(cause)]);
  });

  test("is refused past 5 MB", () => {
    expect(() => refuseIfOversized(MAX_FILE_BYTES)).not.toThrow();
    expect(() => refuseIfOversized(MAX_FILE_BYTES + 1)).toThrow("tooLarge");
  });

  test("may hold a list, in which a bad document stops no other", () => {
    const { arrivals, problems } = readText(json([WREN, { name: "Loot", results: [] }, BOG_HAG]));
    expect([arrivals.map(({ name }) => name), problems.map(({ name }) => name)]).toEqual([
      ["Wren", "Bog hag"],
      ["Loot"],
    ]);
  });

  test("may be a compendium from before Foundry 10", () => {
    const old = (name: string, _id: string) => json({ _id, name, type: "monster", data: BOG_HAG.system });
    const text = [old("Hag", "a"), old("Imp", "b"), old("Crone", "a"), json({ _id: "b", $$deleted: true })].join("\n");
    expect(readText(text).arrivals).toMatchObject([{ name: "Crone", system: { ac: 5 } }]);
  });

  test("reads the same re-saved, or pasted", () => {
    const text = json(WREN, null, 2);
    for (const end of ["\r\n", "\r"]) expect(readText(`\ufeff${text.replaceAll("\n", end)}`)).toEqual(readText(text));
    expect(readPaste(text, surroundings)).toEqual(readText(text));
  });
});
