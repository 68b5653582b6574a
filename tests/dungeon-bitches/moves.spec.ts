/** Each basic move's way through its card. Flirt and Endure Pain have files of their own. */
import { Card } from "../play/card.ts";
import { play } from "../play/seating.ts";
import { answerDialog, pick } from "../play/windows.ts";
import { expect, test } from "../support/fixtures.ts";

test("Lash Out takes a cost from her and one from the GM, and has its victim Endure Pain", async ({ table }) => {
  const [gm, isolde, morwen] = await Promise.all([
    table.seat("Gamemaster"),
    play(table, "Isolde"),
    play(table, "Morwen"),
  ]);
  await isolde.seat.target("Morwen");
  const card = await isolde.roll("Lash Out", [3, 3]);
  await card.choose("She loses something valuable");
  await card.choose("Regimental sword");
  await isolde.showTab("Belongings");
  await expect(isolde.rows("Belongings")).toHaveCount(0);

  await card.seenBy(gm).choose("Someone she cares for takes 1 Hurt");
  await card.seenBy(gm).choose("Choose…");
  await pick(gm, "Tamsin");
  await expect(card.applied).toContainText("Tamsin takes 1 Hurt from monsters.");

  await morwen.seat.scriptDice(1, 2);
  const pain = await Card.postedBy(morwen.seat, () => card.seenBy(morwen.seat).choose("Roll it"));
  await expect(pain.root).toContainText("At stake: 1 Hurt from monsters.");
  await pain.choose("Apply");
  await expect(morwen.hurt).toHaveCount(1);
  await expect(card.applied).toContainText("Morwen rolled Endure Pain.");
  await expect(card.root.getByRole("group")).toHaveCount(0);
});

test("a choice that would Break her asks first, and once Broken she rolls no more", async ({ table }) => {
  const isolde = await play(table, "Isolde");
  const card = await isolde.roll("Lash Out", [6, 6]);
  await card.choose("Everyone must run, or be Broken");

  await card.choose("Stay, and be Broken");
  await expect(isolde.seat.dialog).toContainText("This Breaks Isolde");
  await answerDialog(isolde.seat, "No");
  await table.settled();
  await expect(isolde.hurt).toHaveCount(0);

  await card.choose("Stay, and be Broken");
  await answerDialog(isolde.seat, "Yes");
  await expect(isolde.root.getByRole("status")).toHaveText("Broken");
  await isolde.rollButton("Flirt").click();
  await expect(isolde.seat.notifications).toContainText(["Isolde is Broken, and out of play."]);
});

test("Heal clears Hurt and has the patient name her scar, and on a miss hurts one of the two", async ({ table }) => {
  const [, morwen, tamsin] = await Promise.all([
    table.seat("Gamemaster"),
    play(table, "Morwen"),
    play(table, "Tamsin"),
  ]);
  const card = await morwen.roll("Heal", [3, 3], { at: "Tamsin" });
  await card.choose("Apply");
  await expect(tamsin.hurt).toHaveCount(1);

  const hers = card.seenBy(tamsin.seat);
  await hers.choose("Record it");
  await expect(tamsin.seat.notifications).toContainText(["Fill in “The injury” first."]);
  await hers.root.getByLabel("The injury").fill("A crooked finger");
  await hers.choose("Record it");
  await tamsin.showTab("Belongings");
  await expect(tamsin.rows("Permanent injuries")).toContainText(["A crooked finger"]);

  const botched = await morwen.roll("Heal", [1, 1], { at: "Tamsin" });
  await botched.choose("Apply");
  await botched.choose("Morwen");
  await expect(morwen.hurt).toHaveCount(1);
  await expect(tamsin.hurt).toHaveCount(1);
});

test("Steal pays a companion named after the dice, lists the loot, and breaks a tool", async ({ table }) => {
  const [, morwen] = await Promise.all([table.seat("Gamemaster"), play(table, "Morwen")]);
  const card = await morwen.roll("Steal", [4, 4]);
  await card.choose("Add someone who is with her");
  await pick(morwen.seat, "Isolde");
  await expect(card.root).toContainText("She leads, with Isolde.");

  await card.choose("A tool is lost or broken");
  await expect(card.applied).toContainText("Isolde gains 1 Experience.");
  await expect(morwen.experience).toHaveCount(1);
  await card.root.getByLabel("What she took").fill("A jet ring");
  await card.choose("Grandmother's knife");
  await expect(card.applied).toContainText("Morwen loses Grandmother's knife.");
  await card.choose("Add to belongings");
  await morwen.showTab("Belongings");
  await expect(morwen.rows("Belongings")).toContainText(["A jet ring", "Tallow candles"]);
});

test("Reveal Truths, Commune and Escape Notice leave their Bond or +1 forward on her sheet", async ({ table }) => {
  const morwen = await play(table, "Morwen");

  const truths = await morwen.roll("Reveal Truths", [6, 6]);
  await truths.choose("What are they hiding?");
  await expect(truths.applied).toContainText("Morwen: What are they hiding?");
  await truths.choose("A Bond on the person concerned");
  await truths.choose("Choose…");
  await pick(morwen.seat, "Isolde");
  await morwen.expectBonds({ Isolde: 1, "The Ferrywoman": 2 });

  const rite = await morwen.roll("Commune with Strange Powers", [6, 6]);
  await rite.choose("+1 forward to act on the answer");
  await expect(morwen.rows("Modifiers")).toHaveText([/a strange answer/]);
  await rite.choose("Am I safe?");
  await expect(rite.applied).toContainText("Morwen: Am I safe?");

  const hiding = await morwen.roll("Escape Notice", [3, 3]);
  await expect(hiding.total).toHaveText("7");
  await hiding.choose("Stay, with +1 forward from surprise");
  await expect(morwen.rows("Modifiers")).toHaveText([/acting from surprise/]);
});
