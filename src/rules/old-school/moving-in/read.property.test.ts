import fc from "fast-check";
import { expect, test } from "vitest";
import { parseFormula } from "../../common/formula.ts";
import { withValueAt } from "../../common/json.ts";
import { parseHitDice } from "../hit-dice.ts";
import { filledIn } from "../testing/content.ts";
import { diceIn } from "./dice.ts";
import { rebuilt } from "./markup.ts";
import { readFile, readPaste } from "./read.ts";
import { BOG_HAG, oseItem, WREN } from "./testing/exports.ts";
import { inWords, surroundings } from "./testing/surroundings.ts";

const SEEDED = { seed: 1981, numRuns: 200 };
const soup = (...pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" }).map((all) => all.join(""));

/** The real models take all of it unchanged, a monster can roll it, and every message has its words. */
function expectSound({ arrivals, problems }) {
  for (const { reason } of problems) inWords(reason);
  for (const arrival of arrivals) {
    for (const { label, value } of arrival.understood) inWords({ list: [label, value] });
    for (const { name, type, system } of [arrival, ...(arrival.items ?? [])]) {
      expect(name).not.toBe("");
      expect(filledIn(type, system)).toMatchObject(system);
    }
    if (arrival.type !== "monster") continue;
    const { hitDice, appearing, attacks } = arrival.system;
    expect(parseHitDice(hitDice), hitDice).toBeDefined();
    for (const dice of [appearing, ...attacks.map(({ damage }) => damage || "1")])
      expect(parseFormula(dice), dice).toBeDefined();
  }
}

function pathsIn(node: object): string[] {
  return Object.entries(node).flatMap(([key, value]) => [
    key,
    ...(value && typeof value === "object" && !Array.isArray(value)
      ? pathsIn(value).map((path) => `${key}.${path}`)
      : []),
  ]);
}

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 1 }),
  fc.constantFrom(-3, 0.5, 1e30, "", "12", "constructor", "999d9999"),
);
const spoiled = (document) =>
  fc
    .array(fc.tuple(fc.constantFrom(...pathsIn(document)), junk), { maxLength: 4 })
    .map((edits) => edits.reduce((all, [path, value]) => withValueAt(all, path, value), document));

test("an export with anything in any field is read soundly, or refused", () => {
  const item = fc.oneof(...[...WREN.items, ...BOG_HAG.items, oseItem("Mail", "armor")].map(spoiled));
  const actor = fc.tuple(fc.oneof(spoiled(WREN), spoiled(BOG_HAG)), fc.array(item, { maxLength: 4 }));
  const documents = fc.oneof(
    item,
    actor.map(([each, items]) => ({ ...each, items })),
  );
  fc.assert(
    fc.property(documents, (document) => expectSound(readFile("a.json", JSON.stringify(document), surroundings))),
    SEEDED,
  );
});

test("any jumble of a stat block's words is read soundly, or refused", () => {
  const value = soup(..."1|0|12|999|d|d6|-|+|*|/| |(|)|[|]|'|×| or |claw|hp|F|½|\t|\n|, ".split("|")).map((text) =>
    text.slice(0, 20),
  );
  const labels = ["AC", "HD", "hp", "Att", "Damage", "THAC0", "MV", "SV", "ML", "XP", "NA"];
  const block = fc
    .tuple(...labels.map((label) => value.map((text) => `${label}: ${text}`)))
    .map((all) => all.join("\n"));
  fc.assert(
    fc.property(block, (text) => expectSound(readPaste(text, surroundings))),
    SEEDED,
  );
});

test("the order of the fields, and what parts them, change nothing", () => {
  const whole = (min: number, max: number) => fc.integer({ min, max });
  const numbers = fc.record({
    ac: whole(-5, 9),
    dice: whole(1, 30),
    morale: whole(2, 12),
    movement: whole(1, 24),
    count: whole(1, 8),
  });
  const order = fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 });
  const [between, after] = [
    fc.constantFrom(", ", "; ", " ", "\n", "\r\n", "\r", "\n\n"),
    fc.constantFrom(" ", ": ", ":\u00a0", "\t", ":\n"),
  ];
  fc.assert(
    fc.property(numbers, order, between, after, ({ ac, dice, morale, movement, count }, places, gap, colon) => {
      const fields = [
        ["AC", ac],
        ["HD", `${dice}*`],
        ["ML", morale],
        ["MV", `${movement * 10}'`],
        ["Att", `${count} × bite (1d6)`],
      ];
      const block = places.map((place) => fields[place].join(colon)).join(gap);
      const system = { ac, hitDice: `${dice}*`, morale, movement, attacks: [{ count, damage: "1d6" }] };
      expect(readPaste(`Imp\n${block}\n\nNewt\n${block}`, surroundings).arrivals).toMatchObject([
        { name: "Imp", system },
        { name: "Newt", system },
      ]);
    }),
    SEEDED,
  );
});

test("a range becomes dice with the same least and most", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 60 }), (least, span) => {
      const { count, sides, bonus } = parseFormula(diceIn(`${least}-${least + span}`).dice);
      expect([count + bonus, count * sides + bonus]).toEqual([least, least + span]);
    }),
    SEEDED,
  );
});

test("rebuilt HTML has no markup but plain tags", () => {
  const html = soup(
    "<",
    ">",
    "</",
    "p",
    "script",
    "img",
    "svg",
    " onerror=x",
    '"',
    "<!--",
    "<p>",
    "<b ",
    "@UUID[",
    "]",
    "{",
    "}",
  );
  fc.assert(
    fc.property(html, (text) => {
      expect(rebuilt(text).replace(/<\/?[pb]>/g, "")).not.toMatch(/[<>]/);
    }),
    SEEDED,
  );
});
