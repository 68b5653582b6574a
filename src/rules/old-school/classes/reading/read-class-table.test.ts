import { describe, expect, it } from "vitest";
import english from "../../../../../lang/en.json";
import { PROBLEMS } from "./problems.ts";
import { readClassTable } from "./read-class-table.ts";

/** Each level on a line: level, XP, hit dice, THAC0, saves, slots and other cells. */
const read = (text: string, answers?) =>
  readClassTable(text, answers).levels.map(({ level, xp, hitDice, thac0, saves, spells, extras }) =>
    [level, xp, hitDice, thac0, ...Object.values(saves), spells.join("/"), ...extras]
      .filter((cell) => cell !== "")
      .join(" "),
  );

const NAMES = "Level\tXP\tHD\tTHAC0\tD\tW\tP\tB\tS";
const FIRST = "1\t0\t1d8\t19\t12\t13\t14\t15\t16";
const TWO_LEVELS = ["1 0 1d8 19 12 13 14 15 16", "2 2000 2d8 19 12 13 14 15 16"];
const SAVES = "12 13 14 15 16";

describe("layouts", () => {
  it("reads two header rows, dashes and notes", () => {
    const text = `| | Saving Throws | Spells |
      | Level | XP | HD | THAC0 | D | W | P | B | S | 1 | 2 |
      |---|--:|---|---|---|---|---|---|---|---|---|
      | 1 | 0 | 1d6 | 19 [0] | 11 | 12 | 14 | 16 | 15 | – | — |
      | 2 | 310,000 | 1d6+2\\* | 14 [+5] | 7 | 8 | 9 | 11 | 10 | 3 | — |
      \\* Modifiers from CON no longer apply.
      D: Death / poison; W: Wands`;
    expect(read(text)).toEqual(["1 0 1d6 19 11 12 14 16 15", "2 310000 1d6+2* 14 7 8 9 11 10 3"]);
  });

  it("reads a level 0, a bonus and saves in another order, and asks for the hit dice", () => {
    const text = `Level  XP      AtB*  BrA  Po/D  Pe/P  W   Sp/D
0      -       +0    18   15    17    16  18
1      0       +1    16   13    15    14  17
2      2,125   +1    16   13    15    14  17`;
    const levels = ["0 0 19 15 16 17 18 18", "1 0 1d8 18 13 14 15 16 17", "2 2125 2d8 18 13 14 15 16 17"];
    expect(() => read(text)).toThrow("does not give the Hit Dice");
    expect(read(text, { hitDie: 8 })).toEqual(levels);
    expect(read(`Hit Dice: 1d8\n${text}`)).toEqual(levels);
  });

  it("reads saves by reference, with single spaces and a THAC0 left out", () => {
    const text = `Level Experience Hit Dice THAC0 Save As
1 0 1d6 19 Fighter 1-3\n2 900 2d6 Fighter 1-3\n3 1,800 3d6 Magic-User 6\n4 7,200 4d6 17 Fighter 4-6\n5 14,400 5d6 F 4-6`;
    expect(read(text)).toEqual([
      `1 0 1d6 19 ${SAVES}`,
      `2 900 2d6 19 ${SAVES}`,
      "3 1800 3d6 19 11 12 11 14 12",
      "4 7200 4d6 17 10 11 12 13 14",
      "5 14400 5d6 17 10 11 12 13 14",
    ]);
  });

  it.each([
    [
      "a separate table of saves",
      "Level XP HD\n1 0 1d8\n2 2’000 2d8\n\nSaving Throws\nLevel THAC0 D W P B S\n1-3 19 12 13 14 15 16\n4-6 17 10 11 12 13 14",
    ],
    [
      "merged header cells",
      "Level,XP,HD,THAC0,Saving Throws,,,,\n,,,,D,W,P,B,S\n1,0,1d8,19,12,13,14,15,16\n2,2000,2d8,,,,,,",
    ],
    ["a header whose second row has slid left", `Level XP HD THAC0 Saving Throws\nD W P B S\n${TWO_LEVELS.join("\n")}`],
    [
      "long save names",
      `Level XP Hit Dice Attack Bonus Death Ray or Poison Magic Wands Paralysis or Turn to Stone Dragon Breath Rods, Staves or Spells\n1 0 1d8 0 ${SAVES}\n2 2 000 2d8 0 ${SAVES}`,
    ],
    ["unquoted thousands", "Level,XP,HD,THAC0,D,W,P,B,S\n1,0,1d8,19,12,13,14,15,16\n2,2,000,2d8,19,12,13,14,15,16"],
    ["trailing blanks that were trimmed", `${NAMES}\n${FIRST}\n2\t2000\t2d8`],
    ["tabs pressed to line it up", `${NAMES}\n${FIRST}\n2\t\t2000\t2d8\t\t19\t12\t13\t14\t15\t16`],
    ["a page break", `${NAMES}\n${FIRST}\n12\n${NAMES}\n2\t2000\t2d8\t19\t12\t13\t14\t15\t16`],
    [
      "a reference across the five saves",
      `${NAMES}\n1\t0\t1d8\t19\tFighter 1-3\n2\t2000\t2d8\t19\tFighter 1-3\t\t\t\t`,
    ],
    [
      "ranges, ordinals and bare dice",
      `Lvl;XP;Hit Dice (d8);THAC0;AB;Saves\n1st;0-1.999;1;19;+0;12/13/14/15/16\n2nd;2.000+;2;19;+0;`,
    ],
    ["a stray quotation mark", `"Steel, and plenty\n${NAMES}\n${FIRST}\n2\t2000.00\t2d8\t19\t12\t13\t14\t15\t16`],
    [
      "one cell to a line, with empty ones",
      `${NAMES}\n${FIRST}\n2\t2000\t2d8\t\t12\t13\t14\t15\t16`.replaceAll("\t", "\n"),
    ],
    [
      "prose and a turning table",
      `At each level she gains XP\n${NAMES}\n${FIRST}\n2\t2000\t2d8\nLevel\t1\t2\n1\t7\t9\n2\tT\t7\nAt 9th level she builds a keep.`,
    ],
  ])("reads %s", (_, text) => {
    expect(read(text)).toEqual(TWO_LEVELS);
  });

  it("keeps other columns, from a second table too, and rolls the chances", () => {
    const text = `Level Title XP HD THAC0 Saves\n1 Cut Purse 0 1d4 19 T1\n2 Footpad 1200 +2* 19 T2
Level Move Silently HN PP\n1 20 1-2 20%\n2 25 1-3 25%`;
    const { columns, levels } = readClassTable(text);
    expect(columns.map(({ name, roll }) => `${name}: ${roll}`)).toEqual([
      "Title: ",
      "Move Silently: percent",
      "HN: inSix",
      "PP: pockets",
    ]);
    expect(levels.map(({ extras }) => extras.join())).toEqual(["Cut Purse,20,1-2,20%", "Footpad,25,1-3,25%"]);
    expect(levels[1].hitDice).toBe("1d4+2*");
  });
});

describe("refusals", () => {
  it.each([
    ["2\t0\t2d8", "Row 3, column XP: level 2 takes 0 XP"],
    ["3\t4000\t3d8", "Row 3, column Level: level 2 is missing"],
    ["1\t2000\t2d8", "Row 3, column Level: level 1 is given twice"],
    ["2\t2,00o\t2d8", "Row 3, column XP: “2,00o”"],
    ["2\t2.5\t2d8", "Row 3, column XP: “2.5”"],
    ["2\t2000\tlots", "Row 3, column HD: “lots”"],
    ["2\t2000\t2d8\t19 [+2]", "Row 3, column THAC0: THAC0 19 and a bonus of 2"],
    ["2\t2000\t2d8\t19\t12\t13\t14\t15", "Row 3, column S: a cell is missing"],
    ["2\t2000\t2d8\t19\t12\t1314\t15\t16\t", "Row 3, column W: “1314”"],
    ["2\t2000\t2d8\t19\t12\t13\t14\t15\t16\t17", "Row 3, column S: “17” follows the last column"],
    ["22,0002d8191213141516", "Row 3, column Level: the cells run together"],
  ])("names the row and column of %j", (row, message) => {
    expect(() => read(`${NAMES}\n${FIRST}\n${row}`)).toThrow(message);
  });

  it.each([
    ["", "No level table was found"],
    ["LevelXPHDTHACO\n101d819", "Row 1, column Level: the cells run together"],
    ["XP,HD,THAC0\n0,1d8,19", "Row 1: there is no Level column"],
    ["Level,XP,Exp\n1,0,0", "Row 1, column Exp: it means the same as column XP"],
    ["Level,HD,D,W\n1,1d8,12,13", "no column for XP, THAC0, Saves (paralysis, breath, spells)"],
    ["Level,XP,HD,AB,Save As\n1,0,1d8,0,Bard 1", "Row 2, column Save As: “Bard 1”"],
    [
      `${NAMES}\n${FIRST}\n2\t20002d8\t19\t12\t13\t14\t15\t16`.replaceAll("\t", " "),
      "Row 3, column XP: the cells run together",
    ],
    [
      "Level XP HD AB\n1 0 1d8 0\n2 9 2d8 0\nLevel D W P B S\n1 12 13 14 15 16",
      "Row 4, column Level: level 2 is missing",
    ],
    ["PK\u0003\u0004\0\0", "not plain text"],
  ])("says what is wrong with %j", (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  it("takes 100 levels and 200 kB, and no more", () => {
    const table = (levels) =>
      [NAMES, FIRST, ...Array.from({ length: levels - 1 }, (_, at) => `${at + 2}\t${at + 1}\t1d8`)].join("\n");
    expect(read(table(100))).toHaveLength(100);
    expect(() => read(table(101))).toThrow("over 100 levels");
    expect(read(table(2).padEnd(200_000, "\n"))).toHaveLength(2);
    expect(() => read(table(2).padEnd(200_001, "\n"))).toThrow("200 kB");
    expect(() => read(table(2).padEnd(100_001, "é"))).not.toThrow("200 kB");
    expect(() => read(table(2).padEnd(101_000, "é"))).toThrow("200 kB");
  });

  it("takes answers only for what is absent, and checks them", () => {
    const answers = { xp: [0, 2000], hitDie: 4, attacksAs: "thief", savesAs: "fighter" };
    expect(read("Level HD\n1 1d8\n2 2d8", answers)).toEqual(TWO_LEVELS);
    expect(() => read("Level HD\n1 1d8", answers)).toThrow("XP was given for 2");
    expect(() => read(NAMES, { savesAs: "bard" })).toThrow("cannot use savesAs");
    expect(() => readClassTable(undefined)).toThrow("as a string");
  });

  it("says the same in the library as in the interface", () => {
    expect(english.PRIMROSE.ClassTable.Problem).toEqual(PROBLEMS);
  });
});
