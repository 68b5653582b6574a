import { play } from "../play/seating.ts";
import { Sheet } from "../play/sheet.ts";
import { answerDialog, closeWindow, enter, pick, submit, writeProse } from "../play/windows.ts";
import { expect, test } from "../support/fixtures.ts";

test("she edits stats, pips and Bonds by hand, within their limits, and history keeps each edit", async ({ table }) => {
  const morwen = await play(table, "Morwen");
  await morwen.button("Edit").click();
  const hard = morwen.root.getByRole("spinbutton", { name: "Hard" });
  await enter(hard, "9");
  await expect(hard).toHaveValue("3");
  await morwen.button("Add a move").click();
  const moves = morwen.seat.window("Add a move");
  await expect(moves.getByRole("button", { name: /^(Lash Out|The Confessional|Poison)$/ })).toHaveText(["Poison"]);
  await moves.getByRole("button", { name: "Poison" }).click();
  await morwen.button("Done").click();
  await expect(morwen.rollButton("Poison")).toBeVisible();
  await expect(morwen.rollButton("Lash Out")).toContainText("+3");

  await morwen.button("4 Hurt: Death's Door").click();
  await expect(morwen.root.getByRole("status")).toHaveText("Death's Door");
  await morwen.button("5 Hurt: Broken").click();
  await answerDialog(morwen.seat, "No");
  await morwen.button("4 Hurt: Death's Door").click();
  await expect(morwen.hurt).toHaveCount(3);

  await morwen.button("Add a Bond").click();
  await pick(morwen.seat, "Isolde");
  await morwen.expectBonds({ Isolde: 1, "The Ferrywoman": 2 });
  await morwen.button("One Bond fewer on The Ferrywoman").click();
  await morwen.expectBonds({ Isolde: 1, "The Ferrywoman": 1 });
  await expect(await morwen.showHistory()).toContainText([
    "Bonds on The Ferrywoman: 2 → 1",
    "Bonds on Isolde: 0 → 1",
    "Hurt: 4 → 3",
    "Hurt: 0 → 4",
    /Hard: [-−]1 → \+?3/,
  ]);
});

test("five Experience clears the track and buys an Advance, which raises each stat only once", async ({ table }) => {
  const morwen = await play(table, "Morwen");
  const prompt = morwen.seat.window("Take an Advance");
  const earnAdvance = async () => {
    await morwen.button(/^5 Experience/).click();
    await morwen.button("Advance").click();
    await expect(morwen.experience).toHaveCount(0);
  };

  await earnAdvance();
  await submit(prompt, "+1 Soft");
  await expect(morwen.rollButton("Soft")).toContainText("+2");
  await expect(morwen.button("Advance")).toHaveCount(0);
  await morwen.showTab("Belongings");
  await expect(morwen.rows("Advances")).toHaveText(["+1 Soft"]);

  await earnAdvance();
  await expect(prompt.getByRole("button", { name: "+1 Soft already taken" })).toBeDisabled();
});

test("she keeps injuries and belongings, and hands one over in a step that she can undo", async ({ table }) => {
  const [gm, morwen] = await Promise.all([table.seat("Gamemaster"), play(table, "Morwen")]);
  const { seat } = morwen;
  const isolde = await Sheet.open(gm, "Isolde");
  await Promise.all([morwen.showTab("Belongings"), isolde.showTab("Belongings")]);

  await morwen.button("Add an injury").click();
  await seat.window("Add an injury").getByLabel("The injury").fill("A limp");
  await submit(seat.window("Add an injury"), "Record it");
  await morwen.button("Remove A limp").click();
  await expect(morwen.rows("Permanent injuries")).toHaveCount(0);

  await morwen.button("Add a belonging").click();
  await enter(seat.window("New belonging").getByLabel("Name"), "Rope");
  await closeWindow(seat.window("Rope"));
  await morwen.button("Remove Tallow candles").click();
  await answerDialog(seat, "Yes");
  await morwen.button("Give Rope to…").click();
  await test.step("the button stays busy through a redraw", async () => {
    await morwen.seat.run(`await game.user.character.update({ system: { hurt: { value: 1 } } })`);
    await expect(morwen.hurt).toHaveCount(1);
    await expect(morwen.button("Give Rope to…")).toHaveAttribute("aria-busy", "true");
  });
  await pick(seat, "Isolde");
  await expect(isolde.rows("Belongings")).toContainText(["Regimental sword", "Rope"]);
  await expect(morwen.rows("Belongings")).toHaveText([/Grandmother's knife/]);

  await (await morwen.showHistory()).first().getByRole("button", { name: "Undo" }).click();
  await expect(isolde.rows("Belongings")).toHaveText([/Regimental sword/]);
  await morwen.showTab("Belongings");
  await expect(morwen.rows("Belongings")).toContainText(["Grandmother's knife", "Rope"]);
});

test("the GM's notes reach no player, an observer only reads, and a limited view is a name and a face", async ({
  table,
}) => {
  const [gm, morwen] = await Promise.all([table.seat("Gamemaster"), play(table, "Morwen")]);
  const { seat } = morwen;
  const gmSheet = await Sheet.open(gm, "Morwen");
  await Promise.all([gmSheet.showTab("Notes"), morwen.showTab("Notes")]);
  await writeProse(gmSheet.gmNotes, "The knife is cursed.");
  await writeProse(gmSheet.notes, "Owes the ferry a coin.");
  await expect(morwen.notes).toContainText("Owes the ferry a coin.");
  await expect(gmSheet.gmNotes).toContainText("The knife is cursed.");
  expect(await seat.page.content()).not.toContain("cursed");
  await closeWindow(morwen.root);

  const observed = await Sheet.open(seat, "Tamsin");
  await expect(observed.hurt).toHaveCount(2);
  for (const control of [observed.name, observed.rollButton("Flirt"), observed.button("3 Hurt")]) {
    await expect(control).toBeDisabled();
  }
  await observed.showTab("Belongings");
  await expect(observed.rows("Belongings").getByRole("button")).toHaveText(["Altar chalice"]);
  await closeWindow(observed.root);

  const limited = await Sheet.open(seat, "The Ferrywoman");
  await expect(limited.name).toHaveValue("The Ferrywoman");
  await expect(limited.root.getByRole("tab")).toHaveCount(0);
  expect(await seat.page.content()).not.toMatch(/drowned|flooded stair/);
});
