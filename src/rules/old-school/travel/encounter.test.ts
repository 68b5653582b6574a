import { describe, expect, it } from "vitest";
import type { Row } from "../../common/world.ts";
import { shipped } from "../testing/content.ts";
import { ADA, BAND, GOBLIN } from "../testing/expedition.ts";
import { encounter } from "./encounter.ts";
import { kindle } from "./light.ts";
import { restTheNight } from "./rest.ts";
import { trek } from "./testing/trek.ts";

function haunted(row: Partial<Row> = { name: "2d4 ghouls" }, formula = "1d6") {
  const trip = trek();
  const rows = [{ id: "a", low: 1, high: 5, name: "", text: "", link: "", ...row }];
  trip.table.rollTables.crypt = { uuid: "crypt", name: "Crypt", formula, rows };
  trip.table.edit(BAND, { "referee.dungeon": "crypt", "referee.wilds": "crypt", "journey.turns": 1 });
  return trip;
}

describe("the encounter check", () => {
  it("gives the GM what comes, how many, surprise, distance and reaction", async () => {
    const { gm, go, dice, read } = haunted();
    dice(1, 3, 2, 4, 2, 3, 1, 4, 6, 6);
    expect(read(gm, await go()).slice(2)).toEqual([
      "For the GM alone: an encounter on 1 in 6: 1",
      "Crypt: 3",
      "2d4 ghouls | Number appearing: 6 (2d4 rolled 2, 4).",
      "The party is surprised (d6: 2).",
      "They are not surprised (d6: 3).",
      "They are 50 feet away (2d6 × 10).",
      "Reaction: 12",
      expect.stringContaining("Friendly"),
    ]);
  });

  it("shows a player the same card and history, and no dice, whatever comes of it", async () => {
    const seen = [];
    for (const [check, formula] of [
      [6, "1d6"],
      [1, "1d6"],
      [1, "nonsense"],
    ] as const) {
      const { ann, table, go, dice, read, notes } = haunted(undefined, formula);
      dice(check, ...Array(9).fill(2));
      const turn = await go();
      const { rolls } = table.server.state.cards[turn.action];
      expect(rolls).toEqual([]);
      seen.push([turn.result, read(ann, turn), notes(turn), ann.history(BAND), ann.card(turn).undo]);
    }
    expect(seen[1]).toEqual(seen[0]);
    expect(seen[2]).toEqual(seen[0]);
  });

  it("comes every second turn, once a day by terrain, once a night, and at the GM's own chance", async () => {
    const { gm, table, go, dice, choose, read } = haunted();
    const checks = (card: string[]) => card.flatMap((line) => /on (\d) in 6/.exec(line)?.[1] ?? []).join();
    dice(...Array(9).fill(6));
    expect([await go(), await go(), await go()].map((turn) => checks(read(gm, turn)))).toEqual(["1", "", "1"]);
    choose({ place: "wilds", terrain: "swamp" });
    expect(checks(read(gm, await go()))).toBe("3");
    table.edit(BAND, { "referee.chance": 5 });
    expect(checks(read(gm, await gm.start(restTheNight, BAND, {})))).toBe("5");
  });

  it("surprises a quick party, whose light gives it away", async () => {
    const { ann, gm, give, go, dice, choose, read } = haunted({ name: "A ghost" });
    give(ADA, shipped("torch"));
    await ann.start(kindle, ADA, { item: "torch" });
    choose({ gait: "quick" });
    dice(1, 1, 1, 1, 3, 4);
    expect(read(gm, await go())).toEqual(
      expect.arrayContaining([
        "The party is moving quickly, and so is surprised.",
        "They saw the party's light, and are not surprised.",
      ]),
    );
  });

  it.each([
    [{ name: "Goblin", link: GOBLIN.uuid }, "dungeon", "Goblin | Number appearing: 2 (2d4 rolled 1, 1)."],
    [{ name: "Goblin", link: GOBLIN.uuid }, "wilds", "Goblin | Number appearing: 3 (3d10 rolled 1, 1, 1)."],
    [
      { name: "Goblins (1d6+1)", link: GOBLIN.uuid },
      "wilds",
      "Goblins (1d6+1) | Number appearing: 2 (1d6+1 rolled 1).",
    ],
    [{ text: "Rats, 1d8 of them" }, "dungeon", "Rats, 1d8 of them | Number appearing: 1 (1d8 rolled 1)."],
    [{ name: "A pit", text: "It deals 1d6 damage." }, "dungeon", "A pit | "],
  ])("reads the number from %j in the %s", async (row, place, line) => {
    const { gm, table, dice, choose, read } = haunted(row);
    table.edit(GOBLIN, { appearing: "2d4 (3d10)" });
    choose({ place });
    dice(...Array(15).fill(1));
    expect(read(gm, await gm.start(encounter, BAND, {}))).toContain(line);
  });

  it("tells the GM of a gap, a formula that cannot be read, and a table that is gone", async () => {
    const { ann, gm, table, go, dice, choose, read } = haunted();
    choose({ place: "wilds" });
    const told = async () => (dice(1, 6), read(gm, await go()).at(-1));
    expect(await told()).toContain("Crypt has no row for 6.");
    table.rollTables.crypt.formula = "2d20kh";
    expect(await told()).toContain('rolls "2d20kh"');
    delete table.rollTables.crypt;
    expect(await told()).toContain("is missing");
    expect((await ann.start(encounter, BAND, {})).result).toBe("Refused.GMOnly");
  });
});
