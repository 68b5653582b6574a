import { gmBar } from "../play/gm.ts";
import { answerDialog, closeWindow } from "../play/windows.ts";
import { expect, test, type Seat } from "../support/fixtures.ts";

function press(seat: Seat, name: string): Promise<void> {
  return gmBar(seat).getByRole("button", { name }).click();
}

test("a player sets limits and pauses without a name, and sees the GM move the clock", async ({ table }) => {
  const player = await table.seat("Player One");
  await table.settled();
  // Taking a seat writes to her User.
  const seated = table.writes.length;
  const limits = player.window("Lines and veils");
  const listed = (seat: Seat, kind: string) =>
    seat.window("Lines and veils").getByRole("region", { name: kind }).getByRole("listitem");
  const add = async (kind: string, text: string) => {
    await limits.getByRole("radio", { name: kind }).check();
    await limits.getByRole("textbox").fill(text);
    await limits.getByRole("textbox").press("Enter");
  };
  const pause = (seat: Seat) => seat.page.getByRole("alert").filter({ hasText: "Let's pause" });

  await test.step("with no GM, limits wait in her browser and the pause works", async () => {
    await press(player, "Lines and veils");
    await add("Veil", "Drowning");
    await listed(player, "Veils").getByRole("button").click();
    await expect(listed(player, "Veils")).toHaveCount(0);
    await add("Line", "<b>Spiders</b>");
    await expect(listed(player, "Lines")).toHaveText([/<b>Spiders<\/b>Waiting for a GM/]);
    await press(player, "Pause");
    await expect(pause(player)).toBeVisible();
    expect(table.writes).toHaveLength(seated);
  });

  const gm = await table.seat("Gamemaster");

  await test.step("a GM who comes late finds the pause, and nothing of it is stored", async () => {
    await expect(pause(gm)).toBeVisible();
    await expect(pause(gm)).not.toContainText(/Player One|Morwen/);
    await expect(listed(player, "Lines")).toHaveText(["<b>Spiders</b>"]);
    await table.settled();
    const written = table.writes.length;
    await pause(gm).getByRole("button", { name: "Carry on" }).click();
    await expect(pause(player)).toBeHidden();
    await press(player, "Pause");
    await expect(pause(gm)).toBeVisible();
    await pause(player).getByRole("button", { name: "Carry on" }).click();
    await expect(pause(gm)).toBeHidden();
    expect(table.writes).toHaveLength(written);
  });

  await test.step("the list is shared, bears no trace of her, and only the GM prunes it", async () => {
    await add("Veil", "Torture");
    await press(gm, "Lines and veils");
    await expect(listed(gm, "Veils")).toContainText(["Torture"]);
    await add("Veil", "torture");
    await expect(player.notifications.filter({ hasText: "on the list already" })).toBeVisible();
    expect(JSON.stringify(table.writes.slice(seated))).not.toMatch(/Player ?One/);
    await expect(listed(player, "Lines").getByRole("button")).toHaveCount(0);

    await listed(gm, "Lines").getByRole("button", { name: "Remove" }).click();
    await answerDialog(gm, "Yes");
    await expect(listed(player, "Lines")).toHaveCount(0);
    await expect(listed(player, "Veils")).toHaveText(["Torture"]);
    await closeWindow(gm.window("Lines and veils"));
  });

  await test.step("she sees the time that the GM adds and takes back", async () => {
    const time = gmBar(player).getByRole("timer");
    const clock = gm.window("Let time pass");
    await expect(time).toHaveText("Day 1, 00:00");
    await press(gm, "let time pass");
    await clock.getByRole("button", { name: "A turn" }).click({ clickCount: 3 });
    await clock.getByRole("button", { name: "An hour" }).click();
    await clock.getByRole("button", { name: "A night" }).click();
    await expect(time).toHaveText("Day 1, 09:30");
    await clock.getByLabel("Days").fill("2");
    await clock.getByLabel("Minutes").fill("5");
    await clock.getByRole("button", { name: "Add" }).click();
    await expect(time).toHaveText("Day 3, 09:35");
    await clock.getByRole("listitem").filter({ hasText: "2 days" }).getByRole("button", { name: "Undo" }).click();
    await expect(time).toHaveText("Day 1, 09:30");
  });

  await test.step("a folded bar keeps the time and the pause", async () => {
    await press(player, "Show or hide the tools");
    await expect(gmBar(player).getByRole("button")).toHaveText(["Pause", ""]);
    await expect(gmBar(player).getByRole("timer")).toBeVisible();
  });
});
