import { describe, expect, test } from "vitest";
import { monsterNumbers } from "../../monster.ts";
import { filledIn } from "../../testing/content.ts";
import { MAX_TEXT } from "../limits.ts";
import { readFile, readPaste } from "../read.ts";
import { inWords, surroundings } from "../testing/surroundings.ts";

const readAll = (text: string) => readPaste(text, surroundings).arrivals;
const stats = (more: string, start = "AC 6, HD 2") => readAll(`Imp: ${start}, ${more}`)[0];
const attacksOf = ({ system }) =>
  system.attacks.map(({ count, name, damage, effect }) =>
    `${count} ${name} ${damage} ${effect}`.replace(/ +/g, " ").trim(),
  );

const LAYOUTS = {
  "Old-School Essentials": `Ditch Lurker
A wet thing that waits under bridges.
AC 6 [13], HD 3+1* (14hp), Att 2 × claw (1d4), 1 × bite (2d4 + poison), THAC0 16 [+3], MV 90’ (30’), SV D12 W13 P14 B15 S16 (2), ML 9, AL Chaotic, XP 75, NA 1d6 (2d6), TT C
▶ Poison: Save vs poison or die. Damage 1d6 on a success.`,
  "a wrapped column": `Ditch Lurker
AC 6 [13], HD 3+1* (14hp), Att 2 × claw
(1d4), 1 × bite (2d4 +
poison), THAC0 16 [+3], MV 90’
(30’), SV D12 W13 P14 B15 S16 (2), ML
9, AL Chaotic, XP 75, NA 1d6
(2d6), TT C`,
  Markdown: `## ![](lurker.png)Ditch Lurker

*A wet thing.*

- **Armour Class** 6 [13]
- **Hit Dice** 3+1\\* (14hp)
- **Attacks** [2 x claw (1d4), 1 x bite (2d4 + poison)]
- **Movement** 90' (30')
- **Saving Throws** D 12 W 13 P 14 B 15 S 16
- **Morale** 9
- **Number Appearing** 1d6 (2d6)
- **Treasure Type** C`,
  "B/X in two columns": `Ditch Lurker*
Armor Class: 6        No. Appearing: 1-6 (2-12)
Hit Dice: 3 + 1*      Save As: Fighter: 2
Move: 90' (30')       Morale: 9
Attacks: 2 claws/1 bite    Treasure Type: C
Damage: 1-4/1-4/2-8 + poison    Alignment: Chaotic`,
  "a B/X module": `The ditch is deep. 3 Ditch Lurker (AC 6; HD 3+1*; hp 14; MV 90'(30'); #AT 2 claws/1 bite; D 1-4/1-4/2-8 + poison; Save F2; ML 9; NA 1-6; TT C) hide in it.`,
  "Labyrinth Lord": `Ditch Lurker
No. Enc.:\t1d6 (2d6)
Alignment:\tChaotic
Movement:\t90' (30')
Armor Class:\t6
Hit Dice:\t3+1*
Attacks:\t3 (2 claws, bite)
Damage:\t1d4/1d4/2d4, poison
Save:\tF2
Morale:\t9
Hoard Class:\tC`,
  "Basic Fantasy": `Ditch Lurker
Armor Class: 14
Hit Dice: 3+1*
No. of Attacks: 2 claws, 1 bite
Damage: 1d4 claw, 2d4 + poison bite
Movement: 30'
No. Appearing: 1d6, Wild 2d6, Lair 2d6
Save As: Fighter: 2
Morale: 9
Treasure Type: C`,
  "Basic Fantasy on one line": `Ditch Lurker: AC 14, HD 3+1*, #At 2 claws/1 bite, Dam 1d4/1d4/2d4 + poison, Mv 30', Sv F2, Ml 9, NA 1d6, TT C`,
};

describe("layouts", () => {
  test.each(Object.entries(LAYOUTS))("%s", (_, text) => {
    const [lurker, ...others] = readAll(text);
    const monster = filledIn("monster", lurker.system);
    expect([lurker.name, others]).toEqual(["Ditch Lurker", []]);
    expect(monster).toMatchObject({
      ac: 6,
      hitDice: "3+1*",
      hp: { max: 14 },
      movement: 9,
      morale: 9,
      appearing: "1d6",
    });
    expect(monster.attacks).toMatchObject([
      { count: 2, damage: "1d4", save: "", effect: "" },
      { count: 1, damage: "2d4", save: "death", effect: "poison", nature: "poison" },
    ]);
    expect(monsterNumbers(monster)).toMatchObject({ thac0: 16, xp: 75, saves: { death: 12, spells: 16 } });
    expect(monster.notes).toContain("<strong>Treasure:</strong> C</p>");
    expect(lurker.doubts.filter(({ key }) => !key.endsWith("basicFantasy"))).toEqual([]);
  });

  test("several in one paste each keep their own name and prose", () => {
    const all = readAll(
      `${LAYOUTS["Old-School Essentials"]}\n\nMoth\nIt eats maps.\nAC 9, HD 1, ML 4, MV 60'\nIts leader (AC 4, HD 2) is bolder.\nNewt: AC 8, HD 1/2, ML 5, MV 30'`,
    );
    expect(all.map(({ name }) => name)).toEqual(["Ditch Lurker", "Moth", "Newt"]);
    expect(all[0].system.notes).toMatch(/under bridges.*Save vs poison/);
    expect(all[1].system.notes).toMatch(/eats maps.*is bolder/);
    expect(all[0].system.notes).not.toContain("maps");
  });

  test("a table of kinds makes one of each", () => {
    const all = readAll(
      "Eel\n| | Small | Great |\n|---|---|---|\n| Armor Class: | 8 | 5 |\n| Hit Dice: | 1 | 4 |\n| Damage: | 1d4 | 2d6 |\n| Morale: | 8 |",
    );
    expect(all.map(({ name, system }) => [name, system.ac, system.attacks[0].damage, system.morale])).toEqual([
      ["Eel, Small", 8, "1d4", 8],
      ["Eel, Great", 5, "2d6", 8],
    ]);
  });

  test("so does one that spaces line up", () => {
    const all = readAll(
      "Eel\n              Small   Great\nArmor Class:  8       5\nHit Dice:     1       4\nXP:           10      175",
    );
    expect(all.map(({ name, system }) => [name, system.hitDice])).toEqual([
      ["Eel, Small", "1"],
      ["Eel, Great", "4"],
    ]);
  });

  test("a block takes no field from the next, which is laid out another way", () => {
    const all = readAll(`Newt: AC 8, HD 1, ML 5, MV 30'\n${LAYOUTS["Labyrinth Lord"]}`);
    expect(all.map(({ name, system }) => [name, system.appearing])).toEqual([
      ["Newt", "1"],
      ["Ditch Lurker", "1d6"],
    ]);
  });

  test("a text file is read as a paste is", () => {
    expect(readFile("notes.TXT", LAYOUTS.Markdown, surroundings).arrivals).toEqual(readAll(LAYOUTS.Markdown));
  });
});

describe("values", () => {
  test.each([
    ["#AT 3, D 1-3/1-3/2-7", ["2 Attack 1d3", "1 Attack 1d6+1"]],
    ["#AT 1, D by weapon", ["1 Attack 1d6"]],
    ["#AT 1 weapon, D 1-8 or by weapon", ["1 Weapon 1d8"]],
    ["#AT 2 (claw, claw), DG 1d4/1d4", ["2 Claw 1d4"]],
    ["#AT 1 claw or bite, Dam 1d6 claw or bite", ["1 Claw 1d6", "1 Bite 1d6"]],
    ["#AT 2 claws, 1 bite + hug, Dam 1d4 claw, 1d6 bite, 2d6 hug", ["2 Claws 1d4", "1 Bite 1d6 2d6 hug"]],
    ["#AT 2 hooves/1 horn or breath, Dam 1d4/1d8", ["2 Hooves 1d4", "1 Horn 1d8", "1 Breath Breath"]],
    ["Att 1 × weapon (1d6 or by weapon) or 8 × tentacle (paralysis)", ["1 Weapon 1d6", "8 Tentacle paralysis"]],
    ["#AT 1 bite or 1 weapon, Dam 1d3 bite, 1d4 or by weapon", ["1 Bite 1d3", "1 Weapon 1d4"]],
    ["Att None", []],
  ])("%s", (text, attacks) => {
    expect(attacksOf(stats(text))).toEqual(attacks);
  });

  test.each([
    ["AC -2 [21], HD 1-1", { ac: -2, hitDice: "1-1", hp: { max: 3 } }],
    ["AC 15 [4], HD ½* (2hp)", { ac: 4, hitDice: "½*", hp: { max: 2 }, fixedHp: false }],
    ["AC 9, HD 1 hp", { hitDice: "1/2", hp: { max: 1 }, fixedHp: true }],
    ["AC 9, HD 1-4 hit points", { hitDice: "1/2" }],
    ["AC 15, HD 9**, THAC0 10, XP 2,400", { ac: 4, hitDice: "9**", overrides: { thac0: 10, xp: 2400 } }],
    ['AC 9, HD 2, MV 15"', { movement: 15 }],
    ["AC 9, HD 2, MV (40')", { movement: 12 }],
    ["AC 9, HD 2, Save MU6", { savesAs: { slug: "magic-user", level: 6, saves: { death: 11 } } }],
    ["AC 9, HD 2, Save NM", { overrides: { saves: { death: 14, spells: 18 } } }],
  ])("%s", (text, system) => {
    expect(stats("ML 7", text).system).toMatchObject(system);
  });

  test("says what it guessed, and keeps that in the notes", () => {
    const { doubts, system } = stats(
      "#AT 1 bite/1 tail/1 horn, D 1d4/1d6, Save Z9, ML 8 (10 in lair)",
      "AC 4 (7), HD 3-7",
    );
    expect(doubts.map(inWords)).toEqual([
      "Hit dice: “3-7” is taken as 3.",
      "Armour class: “4 (7)” is taken as 4.",
      "Saves: “Z9” was not understood, so they follow its hit dice.",
      "The damage “1d4/1d6” does not pair off with its attacks. Check which is which.",
      "Movement: none is given, so 120′ is used.",
      "Morale: “8 (10 in lair)” is taken as 8.",
    ]);
    expect(system.notes).toContain("<li>Hit dice: “3-7” is taken as 3.</li>");
  });

  test("markup stays text", () => {
    const [imp] = readAll("<b>Imp</b>\nAC 6, HD 2, ML 7, TT <img src=x>\n<script>x()</script> lurks.");
    expect(imp.name).toBe("<b>Imp</b>");
    expect(imp.system.notes).not.toMatch(/<(img|script)/);
  });
});

test.each([
  ["No stat block", "Three goblins attack. Save vs poison or take damage 1d6."],
  ["longer than 200000", "x".repeat(MAX_TEXT + 1)],
  ["501 things", "Imp: AC 6, HD 2, ML 7, MV 60'\n".repeat(501)],
])("is refused: %s", (cause, text) => {
  expect(readPaste(text, surroundings).problems.map(({ reason }) => inWords(reason))).toEqual([
    expect.stringContaining(cause),
  ]);
});
