import { Card } from "../play/card.ts";
import { barTool, giveOrAsk, openScreen } from "../play/gm.ts";
import { play } from "../play/seating.ts";
import { expect, test } from "../support/fixtures.ts";

test("the GM overrides an outcome, answers for a player, skips a choice, and undoes it all", async ({ table }) => {
  const [gm, isolde] = await Promise.all([table.seat("Gamemaster"), play(table, "Isolde")]);
  const hers = await isolde.roll("Lash Out", [1, 1]);
  const card = hers.seenBy(gm);
  await expect(hers.root.getByText("GM tools")).toHaveCount(0);
  await expect(hers.button("Undo all")).toHaveCount(0);

  await card.openGmTools();
  await card.choose("Success");
  await expect(hers.outcome).toHaveText("Success");
  await expect(hers.total).toHaveText("4");

  await card.answerFor("Isolde", "She takes 1 Hurt");
  await expect(isolde.hurt).toHaveCount(1);
  await card.choiceOf("The GM").getByRole("button", { name: "Skip" }).click();
  await expect(hers.applied).toContainText("The GM skipped a choice.");
  await expect(hers.root.getByRole("group")).toHaveCount(0);

  await card.choose("Undo all");
  await expect(hers.root).toContainText("Undone");
  await expect(isolde.hurt).toHaveCount(0);
});

test("open cards block nothing, and the GM closes them unapplied from the card or her screen", async ({ table }) => {
  const [gm, morwen] = await Promise.all([table.seat("Gamemaster"), play(table, "Morwen")]);
  const pain = await morwen.roll("Endure Pain", [6, 6]);
  const theft = await morwen.roll("Steal", [6, 6]);
  const hiding = await morwen.roll("Escape Notice", [6, 6]);
  const screen = await openScreen(gm);
  const rows = screen.awaited.getByRole("listitem");
  await expect(rows).toHaveCount(3);

  await hiding.seenBy(gm).openGmTools();
  await hiding.seenBy(gm).choose("Close unapplied");
  await rows.filter({ hasText: "Steal" }).getByRole("button", { name: "Close unapplied" }).click();
  await expect(rows).toHaveText([/Morwen: Endure Pain.*Waiting: Morwen/s]);
  await screen.button("Close them all unapplied").click();

  await expect(screen.root).toContainText("No card is waiting for anyone.");
  for (const card of [pain, theft, hiding]) {
    await expect(card.root).toContainText("Closed by the GM");
    await expect(card.button("Apply")).toHaveCount(0);
  }
  await expect(morwen.experience).toHaveCount(0);

  // A roll whose record has lost its dice, as a careless macro might leave it.
  table.expectProblem(/could not be read/);
  const spoilt = await morwen.roll("Steal", [6, 6]);
  await morwen.roll("Endure Pain", [6, 6]);
  await gm.run(`
    const actor = game.actors.getName("Morwen");
    const [slot, json] = Object.entries(actor.flags.primrose.actions).find(([, json]) => json.includes("${spoilt.id}"));
    await actor.update({ flags: { primrose: { actions: { [slot]: json.replace('"rolled"', '"lost"') } } } });`);
  await expect(rows).toHaveText([/Endure Pain/, /cannot be read/]);
  await screen.button("Close them all unapplied").click();
  await expect(rows).toHaveCount(0);
});

test("from one control the GM gives Hurt, healing, Experience and a Bond, and asks for a move", async ({ table }) => {
  const [gm, morwen] = await Promise.all([table.seat("Gamemaster"), play(table, "Morwen")]);
  await expect(barTool(morwen.seat, "Give or ask")).toHaveCount(0);

  const hurt = await giveOrAsk(gm, "Hurt", ["Morwen", "Isolde"], {
    select: { Cause: "fire" },
    type: { "How much": "2", "What happened": "the oil caught" },
  });
  await expect(hurt.applied).toContainText("Isolde takes 2 Hurt from fire.");
  await expect(morwen.hurt).toHaveCount(2);
  await giveOrAsk(gm, "Healing", ["Morwen"]);
  await expect(morwen.hurt).toHaveCount(1);
  await giveOrAsk(gm, "Experience", ["Morwen"], { type: { "How much": "3" } });
  await expect(morwen.experience).toHaveCount(3);
  await giveOrAsk(gm, "Bond", ["Morwen"], { select: { "On whom": "Tamsin" } });
  await morwen.expectBonds({ Tamsin: 1, "The Ferrywoman": 2 });

  const request = await giveOrAsk(gm, "Ask for a move", ["Morwen", "Isolde"], {
    select: { Move: "Endure Pain", Cause: "poison" },
    type: { "Hurt at stake": "2" },
  });
  await expect(request.seenBy(morwen.seat).root).toBeVisible();
  await morwen.seat.scriptDice(1, 1);
  const pain = await Card.postedBy(morwen.seat, () => request.seenBy(morwen.seat).choose("Roll it"));
  await pain.choose("Apply");
  await expect(morwen.hurt).toHaveCount(3);
  await expect(request.root.getByRole("group")).toContainText(["Waiting: Isolde"]);
  await expect(await morwen.showHistory()).toContainText(["2 Hurt from poison", "Hurt: the oil caught"]);
});
