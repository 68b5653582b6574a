import { describe, expect, it } from "vitest";
import { classRules, featureWith, xpPercent } from "../class.ts";
import { mayWear, mayWield } from "../items.ts";
import { CONTENT, shipped } from "../testing/content.ts";
import { readClassTable } from "./reading/read-class-table.ts";
import { BASE_CLASSES, baseNumbers } from "./reading/references.ts";
import { PUBLISHED } from "./testing/published.ts";

const role = (slug: string) => classRules(shipped(slug));
const AVERAGE = { str: 10, int: 10, wis: 10, dex: 10, con: 10, cha: 10 };

describe("the seven classes", () => {
  it.each(BASE_CLASSES)("%s has the published table, which references to it agree with", (slug) => {
    const { levels } = role(slug);
    const rows = levels.map(({ level, xp, hitDice, thac0, saves, spells }) =>
      [level, xp, hitDice, thac0, ...Object.values(saves), spells.join("/")].join(" ").trim(),
    );
    expect(rows).toEqual(PUBLISHED[slug].trim().replace(/ +/g, " ").split("\n "));
    for (const row of levels) expect(row).toMatchObject(baseNumbers(slug, row.level));
    const pasted = readClassTable(`Level XP HD THAC0 D W P B S Spells${PUBLISHED[slug]}`);
    expect(pasted.levels).toEqual(levels.map((row) => ({ ...row, extras: [] })));
  });

  it("gives the thief her published chances", () => {
    const { columns, levels } = role("thief");
    const chances = columns.map(({ name }, at) => [
      name,
      levels.map(({ extras }) => extras[at].replace(/%|1-/, "")).join(" "),
    ]);
    expect(Object.fromEntries(chances)).toEqual({
      Climb: "87 88 89 90 91 92 93 94 95 96 97 98 99 99",
      Traps: "10 15 20 25 30 40 50 60 70 80 90 95 97 99",
      "Hear noise": "2 2 3 3 3 3 4 4 4 4 5 5 5 5",
      Hide: "10 15 20 25 30 36 45 55 65 75 85 90 95 99",
      "Move silently": "20 25 30 35 40 45 55 65 75 85 95 96 98 99",
      "Open locks": "15 20 25 30 35 45 55 65 75 85 95 96 97 99",
      "Pick pockets": "20 25 30 35 40 45 55 65 75 85 95 105 115 125",
    });
  });

  it.each([
    ["cleric", "wis", {}, "leather-armour chain-mail plate-mail shield", "mace"],
    ["dwarf", "str", { con: 9 }, "leather-armour chain-mail plate-mail shield", "dagger mace sword"],
    ["elf", "int str", { int: 9 }, "leather-armour chain-mail plate-mail shield", "dagger mace sword long-bow"],
    ["fighter", "str", {}, "leather-armour chain-mail plate-mail shield", "dagger mace sword long-bow"],
    ["halfling", "dex str", { dex: 9, con: 9 }, "leather-armour chain-mail plate-mail shield", "dagger mace sword"],
    ["magic-user", "int", {}, "", "dagger"],
    ["thief", "dex", {}, "leather-armour", "dagger mace sword long-bow"],
  ])("%s has her prime requisites, requirements, armour and weapons", (slug, primes, needs, armour, weapons) => {
    const allowed = (may, slugs) => slugs.split(" ").filter((each) => may(role(slug), shipped(each).system));
    expect(role(slug).primes.join(" ")).toBe(primes);
    expect(Object.fromEntries(Object.entries(role(slug).requirements).filter(([, least]) => least))).toEqual(needs);
    expect(allowed(mayWear, "leather-armour chain-mail plate-mail shield").join(" ")).toBe(armour);
    expect(allowed(mayWield, "dagger mace sword long-bow").join(" ")).toBe(weapons);
    expect(CONTENT.map(({ _id }) => _id)).toEqual(expect.arrayContaining(role(slug).weaponList));
  });

  it.each([
    ["elf", { int: 13, str: 12 }, 0],
    ["elf", { int: 13, str: 13 }, 5],
    ["elf", { int: 16, str: 13 }, 10],
    ["elf", { int: 9, str: 3 }, 0],
    ["halfling", { dex: 13 }, 5],
    ["halfling", { str: 13 }, 5],
    ["halfling", { dex: 13, str: 13 }, 10],
    ["thief", { dex: 5 }, -20],
    ["thief", { dex: 16 }, 10],
  ])("%s with %o earns %i%% more XP", (slug, scores, percent) => {
    expect(xpPercent(role(slug), { ...AVERAGE, ...scores })).toBe(percent);
  });

  it.each([
    ["cleric", "turnUndead", 0],
    ["thief", "backstab", 4],
    ["halfling", "missileBonus", 1],
    ["halfling", "armourAgainstLarge", 2],
    ["elf", "secretDoors", 2],
    ["dwarf", "roomTraps", 2],
    ["dwarf", "listen", 2],
  ] as const)("%s has %s from level 1", (slug, trait, amount) => {
    expect(featureWith(role(slug), 1, trait)?.amount).toBe(amount);
  });
});
