import { describe, expect, test } from "vitest";
import { classRules } from "../class.ts";
import { houseRules } from "../house-rules.ts";
import { armourOf, carriedBy, gearOf, mayWear, mayWield, weaponsOf } from "../items.ts";
import { loadOf } from "../load/pace.ts";
import { countedOut } from "../money.ts";
import { CONTENT, filledIn, shipped } from "../testing/content.ts";
import { startingPack } from "./packs.ts";
import { ESSENTIALS, PRIORITIES } from "./priorities.ts";

const CLASSES = ["cleric", "dwarf", "elf", "fighter", "halfling", "magic-user", "thief"];
const ROLLS = Array.from({ length: 16 }, (_, index) => index + 3);
const EQUIPMENT = carriedBy({ items: CONTENT });
const RULES = houseRules({ setting: () => undefined });
const NOWHERE = { read: () => undefined, actors: () => [], time: 0 };

const roleOf = (slug: string, changes = {}) => classRules(shipped(slug, changes));
const packFor = (role, roll: number, equipment = EQUIPMENT) => startingPack(role, roll * 100, equipment, RULES)!;
const slugsOf = ({ items }) => items.map(({ system }) => system.slug);

function expectSound(role, roll: number) {
  const pack = packFor(role, roll);
  const label = `${role.slug} ${roll}`;
  const listed = pack.items.map(({ system }) => (shipped(system.slug).system.cost * system.quantity) / system.lot);
  expect(listed.reduce((a, b) => a + b) + pack.change / 10, label).toBe(roll * 10);
  expect(pack.change, label).toBeGreaterThanOrEqual(0);

  const [weapons, armour] = [weaponsOf(pack), armourOf(pack)];
  expect(
    weapons.filter(({ system }) => !mayWield(role, system)),
    label,
  ).toEqual([]);
  expect(
    armour.filter(({ system }) => !mayWear(role, system)),
    label,
  ).toEqual([]);
  expect(armour.filter(({ system }) => system.kind !== "shield").length, label).toBeLessThanOrEqual(1);
  expect(
    [...weapons, ...armour].every(({ system }) => system.equipped),
    label,
  ).toBe(true);

  expect(
    weapons.some(({ system }) => system.melee),
    label,
  ).toBe(true);
  expect(
    gearOf(pack).map(({ system }) => system.use),
    label,
  ).toEqual(expect.arrayContaining(["light", "ration", "bag"]));
  const supplies = [
    ...weapons.map(({ system }) => system.ammunition),
    ...gearOf(pack).map(({ system }) => system.light.fuel),
  ];
  expect(slugsOf(pack), label).toEqual(expect.arrayContaining(["tinderbox", ...supplies.filter(Boolean)]));

  const system = filledIn("delver", { abilities: { str: 3 }, coins: countedOut(pack.change, RULES) });
  const weakling = { uuid: "Actor.weak", name: "Weak", type: "delver", img: "", system, items: pack.items };
  const load = (loadMode) => loadOf(NOWHERE, weakling, { ...RULES, loadMode })!;
  expect(load("slots").total, label).toBe(pack.slots);
  expect(load("slots").speed.inches, label).toBeGreaterThanOrEqual(9);
  for (const mode of ["basic", "detailed"])
    expect(load(mode).speed.inches, `${label} ${mode}`).toBeGreaterThanOrEqual(3);
}

describe("the starting packs", () => {
  test.each(CLASSES)("each of the %s's 16 is legal, exactly priced, complete and light enough", (slug) => {
    for (const roll of ROLLS) expectSound(roleOf(slug), roll);
  });

  test("every want names shipped equipment, and every list starts with a weapon", () => {
    expect([...PRIORITIES.keys()]).toEqual(CLASSES);
    const named = [ESSENTIALS, ...PRIORITIES.values()].flat().flatMap(({ goods }) => Object.keys(goods));
    expect(slugsOf({ items: EQUIPMENT })).toEqual(expect.arrayContaining(named));
    expect([...PRIORITIES.values()].map(([first]) => first.need)).toEqual(CLASSES.map(() => "weapon"));
  });

  test.each([
    ["thief", "thieves-tools"],
    ["cleric", "holy-symbol"],
  ])("a %s has her %s on every roll but a 3, which cannot pay for that and a weapon, food and light", (slug, tool) => {
    expect(ROLLS.filter((roll) => !slugsOf(packFor(roleOf(slug), roll)).includes(tool))).toEqual([3]);
  });

  test("a fighter buys the best armour that she can", () => {
    const protection = ROLLS.map((roll) =>
      armourOf(packFor(roleOf("fighter"), roll)).reduce((all, { system }) => all + system.protection, 0),
    );
    expect(protection).toEqual([1, 2, 3, 3, 5, 5, ...Array(10).fill(7)]);
  });

  test("the gold standard buys the same goods", () => {
    const inGold = startingPack(roleOf("elf"), 110 * 100, EQUIPMENT, { silverStandard: false })!;
    const inSilver = packFor(roleOf("elf"), 11);
    expect([inGold.items, inGold.change]).toEqual([inSilver.items, inSilver.change * 10]);
  });

  test("a brought class takes the packs of the one that it is like", () => {
    expect(packFor(roleOf("thief", { slug: "acrobat", like: "thief" }), 12)).toEqual(packFor(roleOf("thief"), 12));
    for (const like of ["", "constructor"])
      expect(packFor(roleOf("thief", { slug: "acrobat", like }), 12)).toBeUndefined();
  });

  test.each(CLASSES)("a class like the %s gets only what its own rights allow", (like) => {
    const rights = [
      { armour: "none", shield: false, weapons: "only", weaponList: ["dagger"] },
      { armour: "leather", weapons: "blunt" },
      { armour: "chain", weapons: "only", weaponList: ["two-handed-sword", "long-bow"] },
    ];
    for (const own of rights) {
      for (const roll of ROLLS) expectSound(roleOf("fighter", { slug: "brought", like, ...own }), roll);
    }
  });

  test("a pack follows the world's prices, and does without what the world lacks", () => {
    const dear = EQUIPMENT.map((item) =>
      item.system.slug === "plate-mail" ? shipped("plate-mail", { cost: 600 }) : item,
    );
    expect(slugsOf(packFor(roleOf("fighter"), 18))).toContain("plate-mail");
    expect(slugsOf(packFor(roleOf("fighter"), 18, dear))).toContain("chain-mail");
    const noArrows = EQUIPMENT.filter(({ system }) => system.slug !== "arrows");
    expect(slugsOf(packFor(roleOf("thief"), 18, noArrows))).not.toContain("short-bow");
  });
});
