import { expect, test } from "vitest";
import { ADA, expedition, GOBLIN } from "../testing/expedition.ts";
import { chanceOfReaction, react, REACTIONS, reactionTo } from "./reaction.ts";

test("each total has its reaction", () => {
  expect([-1, 2, 3, 5, 6, 8, 9, 11, 12, 15].map((total) => reactionTo(total).id)).toEqual(
    ["attacks", "unfriendly", "neutral", "indifferent", "friendly"].flatMap((id) => [id, id]),
  );
  expect(REACTIONS.map((reaction) => Math.round(36 * chanceOfReaction(reaction, 1)))).toEqual([0, 6, 15, 12, 3]);
});

test.each([
  [3, 0, 4, "unfriendly"],
  [12, 0, 6, "neutral"],
  [17, 2, 9, "indifferent"],
  [18, 4, 12, "friendly"],
])("Charisma %i and a modifier of %i turn a 6 into %i", async (cha, modifier, total, outcome) => {
  const { gm, table, sheet, dice, totals, outcomes } = expedition();
  table.edit(ADA, { abilities: { ...sheet(ADA).abilities, cha } });
  dice(3, 3);
  const card = await gm.start(react, GOBLIN, { speaker: ADA.uuid, modifier });
  expect([totals(card), outcomes(card)]).toEqual([[total], [`Reaction.Name.${outcome}`]]);
});
