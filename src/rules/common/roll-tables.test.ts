import { describe, expect, it } from "vitest";
import type { DiceRequest } from "./dice.ts";
import type { Play } from "./play.ts";
import { MAX_DEPTH, reachOf, rollOnTable, rowInWords, tableProblem } from "./roll-tables.ts";
import type { RollTable, Row } from "./world.ts";

const row = (low: number, high: number, name: string, link = ""): Row => ({
  id: name,
  low,
  high,
  name,
  text: "",
  link,
});
const tableOf = (formula: string, ...rows: Row[]): RollTable => ({ uuid: "RollTable.a", name: "Omens", formula, rows });

function playWith(faces: number[], tables: Record<string, RollTable> = {}) {
  const asked: DiceRequest[] = [];
  const roll = async (request: DiceRequest) => (asked.push(request), faces.splice(0, request.count));
  return { asked, play: { dice: { roll }, campaign: { table: async (uuid: string) => tables[uuid] } } as Play };
}

describe("a table's formula", () => {
  it.each([
    ["2d6", 2, 12],
    ["d%", 1, 100],
    ["1d8 + 1d12", 2, 20],
    ["1D6-1d4+2", -1, 7],
    ["", 1, 9],
  ])("%j reaches from %i to %i", (formula, low, high) => {
    expect(reachOf(tableOf(formula, row(1, 9, "Fog")))).toEqual({ low, high });
  });

  it.each(["2d20kh", "1d6 + @level", "1d6 +", "1000d6", "1d6+".repeat(5000) + "1"])(
    "is named if unreadable",
    (formula) => {
      expect(tableProblem(tableOf(formula, row(1, 9, "Fog")))).toMatchObject({ values: { name: "Omens", formula } });
    },
  );
});

describe("rolling on a table", () => {
  it("picks by range, with the rule's own dice, as secret as it asks", async () => {
    const { play, asked } = playWith([3, 9]);
    const table = tableOf("1d8 + 1d12", row(2, 11, "Fog"), row(12, 20, "Crow"), row(12, 12, "Comet"));
    const { total, rows } = await rollOnTable(play, table, true);
    expect([total, rows.map(rowInWords)]).toEqual([12, ["Crow", "Comet"]]);
    expect(asked).toMatchObject([
      { sides: 8, secret: true },
      { sides: 12, secret: true },
    ]);
  });

  it("finds nothing in a gap, and refuses a table with no rows", async () => {
    expect((await rollOnTable(playWith([2]).play, tableOf("1d6", row(1, 1, "Fog")))).rows).toEqual([]);
    await expect(rollOnTable(playWith([]).play, tableOf("1d6"))).rejects.toThrow("RollTable.Empty");
  });

  it("follows a row to another table", async () => {
    const { play } = playWith([1, 2], { birds: tableOf("1d2", row(1, 1, "Crow"), row(2, 2, "Gull")) });
    expect((await rollOnTable(play, tableOf("1d6", row(1, 6, "Birds", "birds")))).rows).toMatchObject([
      { name: "Gull" },
    ]);
  });

  it("comes to an end on a table that names itself", async () => {
    const loop = tableOf("1d6", row(1, 6, "Again", "loop"), row(1, 6, "And again", "loop"));
    const { play, asked } = playWith(Array(50).fill(1), { loop });
    await rollOnTable(play, loop);
    expect(asked).toHaveLength(MAX_DEPTH);
  });
});
