import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { classProblems } from "../problems.ts";
import { TableProblem } from "./problems.ts";
import { readClassTable } from "./read-class-table.ts";
import { anyDress, madeUpClass, written } from "./testing/dress.ts";

const SEEDED = { seed: Number(process.env.FUZZ_SEED ?? 5), numRuns: Number(process.env.FUZZ_RUNS ?? 300) };

/** The table, or nothing if it was refused with a whole message. */
function tableOrMessage(text: string) {
  try {
    const table = readClassTable(text);
    expect(classProblems(table)).toEqual([]);
    return table;
  } catch (error) {
    if (!(error instanceof TableProblem)) throw error;
    expect(error.message).not.toMatch(/undefined|NaN/);
    return undefined;
  }
}

describe("readClassTable, fuzzed", () => {
  it("reads a table back exactly, in any dress", () => {
    fc.assert(
      fc.property(madeUpClass, anyDress, fc.context(), (role, dress, context) => {
        context.log(written(role, dress));
        expect(readClassTable(written(role, dress)).levels).toEqual(role.levels);
      }),
      SEEDED,
    );
  });

  it("gives a table or a message for any text", () => {
    const pieces = fc.constantFrom(
      ...'Level XP HD THAC0 D Save As 0 1 2 19 1d6 +2* [0] F4 - " | , ;'.split(" "),
      "\t",
      "\n",
      " ",
    );
    const texts = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: pieces, maxLength: 200, size: "max" }));
    fc.assert(
      fc.property(texts, (text) => void tableOrMessage(text)),
      SEEDED,
    );
  });

  it("gives a table or a message for a table that has been mangled", () => {
    const cuts = fc.array(fc.tuple(fc.nat(), fc.nat(8), fc.constantFrom("", "\n", "\t", '"', "9", " ", "d", ",")), {
      minLength: 1,
      maxLength: 4,
    });
    fc.assert(
      fc.property(madeUpClass, anyDress, cuts, (role, dress, all) => {
        const cut = (text, [at, length, put]) =>
          text.slice(0, at % text.length) + put + text.slice((at % text.length) + length);
        tableOrMessage(all.reduce(cut, written(role, dress)));
      }),
      SEEDED,
    );
  });

  it("never misreads a table that has lost a cell", () => {
    const partings = fc.constantFrom(["tab", "\t"], ["semicolon", ";"], ["space", " "], ["line", "\n"]);
    const plainly = { ending: "\n", above: [], below: [], isSpanned: false, hasEmptyRows: false, blanksRepeats: false };
    const usual = { order: ["level", "xp", "hd", "attack", "saves", "spells"], thousands: ",", attackForm: "thac0" };
    fc.assert(
      fc.property(
        madeUpClass,
        anyDress,
        partings,
        fc.nat(),
        fc.nat(),
        fc.context(),
        (role, dress, [parting, mark], row, at, context) => {
          const [names, ...rows] = written(role, { ...dress, ...plainly, ...usual, parting: "tab" }).split("\n");
          const broken = rows.map((line, index) => {
            const cells = line.split("\t");
            return (index === row % rows.length ? cells.toSpliced(at % cells.length, 1) : cells).join(mark);
          });
          const text = [names.replaceAll("\t", mark), ...broken].join("\n");
          context.log(`${parting}\n${text}`);
          for (const [index, read] of tableOrMessage(text)?.levels.entries() ?? []) {
            // A row without its THAC0 or hit dice repeats the row above, and one without a last slot has none.
            const { xp, saves } = role.levels[index];
            expect(read).toMatchObject({ xp, saves });
          }
        },
      ),
      SEEDED,
    );
  });
});
