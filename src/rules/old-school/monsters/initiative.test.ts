import { expect, test } from "vitest";
import { TABLE } from "../../common/world.ts";
import { shipped } from "../testing/content.ts";
import { ADA, BEA, expedition, GOBLIN } from "../testing/expedition.ts";
import { clearSides, KEPT_ROLLS, rollSides } from "./initiative.ts";
import { initiativeOf, rollsIn } from "./sides.ts";

const FIRST = { combat: "fight", round: 1 };

function battle(initiative: object[] = []) {
  const game = expedition();
  const home = game.add("Table", TABLE, { initiative });
  const roll = (user, who, faces: number[], input: object) => {
    game.dice(...faces);
    return user.start(rollSides, who, { ...FIRST, ...input });
  };
  const faces = (round = 1) =>
    Object.fromEntries(rollsIn(game.table.doc(home), { ...FIRST, round }).map(({ side, face }) => [side, face]));
  return { ...game, home, roll, faces };
}

test("a player rolls for the party alone, and once a round", async () => {
  const { ann, bo, roll, faces } = battle();
  await roll(ann, ADA, [4], { sides: ["party"] });
  expect((await roll(bo, BEA, [6], { sides: ["party"] })).result).toBe("Initiative.Rolled(1)");
  for (const input of [{ sides: ["foes"] }, { sides: ["party"], again: true }]) {
    expect((await roll(bo, BEA, [6], input)).result).toBe("Refused.GMOnly");
  }
  await roll(bo, BEA, [2], { sides: ["party"], round: 2 });
  expect([faces(1), faces(2)]).toEqual([{ party: 4 }, { party: 2 }]);
});

test("the second roll says who leads, and a GM can replace, undo or clear it", async () => {
  const { ann, gm, home, roll, faces, outcomes } = battle();
  expect(outcomes(await roll(ann, ADA, [4], { sides: ["party"] }))).toEqual([]);
  expect(outcomes(await roll(gm, home, [5], { sides: ["party", "foes"] }))).toEqual(["Initiative.First.foes"]);
  const again = await roll(gm, home, [1], { sides: ["foes"], again: true });
  expect([outcomes(again), faces()]).toEqual([["Initiative.First.party"], { party: 4, foes: 1 }]);
  await gm.undo(again);
  expect(faces()).toEqual({ party: 4, foes: 5 });
  await gm.start(clearSides, home, FIRST);
  expect(faces()).toEqual({});
});

test("tied sides act at once, unless the GM has them roll again", async () => {
  const { ann, gm, home, roll, faces, outcomes, dice } = battle();
  const card = await roll(gm, home, [3, 3, 1], { sides: ["party", "foes", "neutrals"] });
  expect([outcomes(card), ann.options(card)]).toEqual([["Initiative.Tie"], []]);
  dice(2, 6);
  await gm.choose(card, "Initiative.BreakTie");
  expect(faces()).toEqual({ party: 2, foes: 6, neutrals: 1 });
  expect([outcomes(card).at(-1), gm.options(card)]).toEqual(["Initiative.First.foes", []]);
});

test("a public card does not give away a hidden side", async () => {
  const { ann, gm, home, roll, outcomes } = battle();
  await roll(gm, home, [6], { sides: ["foes"], hidden: true });
  expect(outcomes(await roll(ann, ADA, [4], { sides: ["party"] }))).toEqual([]);
});

test("whoever has a slow weapon in hand acts last, as does a slow monster", () => {
  const { table, give } = battle();
  give(ADA, shipped("two-handed-sword", { equipped: true }));
  give(BEA, shipped("two-handed-sword", { equipped: false }), shipped("sword", { equipped: true }));
  table.edit(GOBLIN, { slow: true });
  expect([ADA, BEA, GOBLIN].map((who) => initiativeOf(table.doc(who), { face: 1 }))).toEqual([0, 1, 0]);
});

test("the oldest rolls give way", async () => {
  const old = Array.from({ length: KEPT_ROLLS }, (_, id) => ({
    id: String(id),
    ...FIRST,
    round: id + 2,
    side: "foes",
  }));
  const { gm, home, roll, sheet, faces } = battle(old);
  await roll(gm, home, [5], { sides: ["party"] });
  expect([sheet(home).initiative.length, faces(1), faces(2)]).toEqual([KEPT_ROLLS, { party: 5 }, {}]);
});
