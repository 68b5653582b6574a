import { describe, expect, it } from "vitest";
import { weaponsOf } from "../items.ts";
import { CONTENT } from "../testing/content.ts";
import { broughtClass } from "./brought-class.ts";
import { levelTableOf, survey } from "./reading/survey.ts";

const WEAPONS = weaponsOf({ items: CONTENT }).map(({ name, system }) => ({ name, slug: system.slug }));
const TABLE = "Level,XP,HD,THAC0,Saves\n1,0,1d6,19,Thief 1\n2,1200,2d6,19,Thief 2";

describe("the lines around a table", () => {
  it.each([
    ["Requirements: Minimum CON 9, minimum DEX 11", { requirements: { con: 9, dex: 11, str: 0 } }],
    ["Requirements: 9 Strength and 13 Wisdom", { requirements: { str: 9, wis: 13 } }],
    ["**Requirements:** DEX and CON 9", { requirements: { con: 9, dex: 9 } }],
    ["Prime requisite,INT and STR,,,", { primes: ["int", "str"] }],
    ["Armour: Any, including shields", { armour: "any", shield: true, like: "fighter" }],
    ["Armor: Leather, no shields", { armour: "leather", shield: false, like: "thief" }],
    ["Armour: Leather or chainmail, shields", { armour: "chain", shield: true }],
    ["Armour: Any except plate", { armour: "chain", shield: true }],
    ["Armour: No metal armour", { armour: "leather" }],
    ["Armour: None", { armour: "none", shield: false, like: "magic-user" }],
    ["Weapons: Any blunt weapons", { weapons: "blunt", like: "cleric" }],
    ["Weapons: Dagger, short swords, staff", { weapons: "only", weaponList: ["dagger", "short-sword", "staff"] }],
    [
      "Weapons: Any but longbows or two handed swords",
      { weapons: "except", weaponList: ["long-bow", "two-handed-sword"] },
    ],
    ["Weapons: Whatever suits her size", { weapons: "any" }],
    ["Languages: Alignment, Common, Goblin", { languages: "Common, Goblin" }],
  ])("%s", (line, expected) => {
    const found = survey(`${line}\n${TABLE}`);
    expect(broughtClass(levelTableOf(found, {}), found.labels, WEAPONS)).toMatchObject(expected);
  });

  it("takes the name from a title or a label, and keeps the other lines", () => {
    const titled = survey(`# Goblin Level Progression\nSmall and mean.\nMaximum level: 8\n${TABLE}\n* A note`);
    expect(titled).toMatchObject({
      labels: { name: "Goblin" },
      remarks: ["Small and mean.", "Maximum level: 8", "* A note"],
    });
    expect(titled.notes).toEqual([{ key: "PRIMROSE.ClassTable.Note.maxLevel", values: { most: 8, last: 2 } }]);
    expect(survey(`My blog\nClass: Hedge Knight\n${TABLE}`).labels.name).toBe("Hedge Knight");
  });
});
