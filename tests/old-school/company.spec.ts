import type { Locator } from "@playwright/test";
import { Card } from "../play/card.ts";
import { delver, item, party, uuidOf, worldOf } from "../play/delvers.ts";
import { inspector } from "../play/inspect.ts";
import { Chronicle, ReportForm } from "../play/reports.ts";
import { Spoils } from "../play/spoils.ts";
import { answerDialog, closeWindow, enter, submit } from "../play/windows.ts";
import { expect, test, type Seat } from "../support/fixtures.ts";

const goblet = item("Goblet", "delverGear", { use: "treasure", cost: 50, quantity: 2 });
const bank = [{ id: "ogre", name: "Ogre", xp: 125 }];

test.use({
  world: worldOf(
    delver(
      "Ada",
      "Player One",
      { abilities: { dex: 16, cha: 13 }, coins: { sp: 20 }, countedCoin: 200 },
      { itemsFromPacks: ["old-school-classes/thief", "equipment/lantern"] },
    ),
    delver("Bea", "Player Two"),
    party("Band", ["Ada", "Bea"], { bank, coins: { sp: 301 } }, { items: [goblet] }),
  ),
});

const press = (area: Locator, name: string | RegExp) => area.getByRole("button", { name }).click();
const named = (name: string) => `game.actors.find(({ name }) => name === "${name}")`;
const ownersOf = (gm: Seat, name: string) =>
  gm.run(
    `return game.users.filter((user) => !user.isGM && ${named(name)}.testUserPermission(user, "OWNER")).map(({ name }) => name)`,
  );

async function openCompany(seat: Seat, name: string) {
  const sheet = await seat.openActor(name);
  await sheet.getByRole("tab", { name: "Company" }).click();
  return sheet;
}

async function hire(seat: Seat, sheet: Locator, name: string, calling: string) {
  await press(sheet, "Hire a retainer");
  const form = seat.window("Hire a retainer");
  await form.getByLabel("Name").fill(name);
  await form.getByLabel("Calling").selectOption({ label: calling });
  return form;
}

test("a player hires, pays and tests retainers, lends her delver, and hands everything on", async ({ table }) => {
  const [gm, ann] = [await table.seat("Gamemaster"), await table.seat("Player One")];
  const inspect = await inspector(ann);
  const sheet = await openCompany(ann, "Ada");
  const retainer = (name: string) => sheet.getByRole("listitem").filter({ hasText: name });

  await submit(await hire(ann, sheet, "Hob", "Normal human"), "Hire her");
  const form = await hire(ann, sheet, "Ina", "Fighter");
  await inspect(form, "hiring");
  await inspect((await Card.postedBy(ann, () => submit(form, "Hire her"))).root, "hiring card");
  await expect.poll(() => ownersOf(gm, "Ina")).toEqual(["Player One"]);

  await press(retainer("Hob"), "Terms");
  await ann.window("Terms").getByLabel("Wage").fill("2");
  await inspect(ann.window("Terms"), "terms");
  await submit(ann.window("Terms"), "Agree");
  await gm.run(`await game.time.advance(3 * 86400)`);
  await press(retainer("Hob"), "Pay 6s");
  await expect(retainer("Hob").getByRole("button", { name: /^Pay/ })).toBeHidden();
  await ann.scriptDice(4, 5);
  const check = await Card.postedBy(ann, () => press(retainer("Hob"), "Check loyalty (8)"));
  await expect(check.outcome).toHaveText("Disloyal");
  await inspect(sheet, "company");

  await press(sheet, "Here");
  const presence = ann.window("Who plays her?");
  await inspect(presence, "presence");
  await submit(presence, "Lend her to Player Two");
  await expect.poll(() => ownersOf(gm, "Hob")).toEqual(["Player One", "Player Two"]);
  await press(sheet, "Lent to Player Two");
  await submit(presence, "Take her back");
  await expect.poll(() => ownersOf(gm, "Hob")).toEqual(["Player One"]);
  expect(await gm.run(`return ${named("Ada")}.ownership`)).toEqual({ default: 2, userPlayerOne000: 3 });

  await press(retainer("Ina"), "Dismiss Ina");
  await expect(ann.dialog).toContainText("Ina is still owed 3s");
  await answerDialog(ann, "Yes");
  await expect.poll(() => ownersOf(gm, "Ina")).toEqual([]);

  await press(sheet, "Retire her");
  const leaving = ann.window("Leaving play");
  await leaving.getByRole("combobox").selectOption({ label: "Bea" });
  await inspect(leaving, "leaving");
  const farewell = await Card.postedBy(ann, () => submit(leaving, "Retire her"));
  await expect(farewell.applied).toContainText("Ada's coins go to Bea: 14s.");
  await expect.poll(() => ownersOf(gm, "Hob")).toEqual(["Player Two"]);
  expect(await gm.run(`return ${named("Bea")}.items.map(({ name }) => name)`)).toEqual(["Lantern"]);
  await farewell.choose("Undo all");
  await expect.poll(() => ownersOf(gm, "Hob")).toEqual(["Player One"]);

  await retainer("Hob").getByRole("link", { name: "Hob" }).click();
  const hob = ann.window("Hob");
  await hob.getByRole("tab", { name: "Company" }).click();
  await expect(hob.getByRole("link", { name: "Serves Ada" })).toBeVisible();
  await inspect(hob, "retainer");
});

test("a party shares its spoils, and keeps a report that the GM approves", async ({ table }) => {
  const [gm, ann] = [await table.seat("Gamemaster"), await table.seat("Player One")];
  const [inspect, inspectGm] = [await inspector(ann), await inspector(gm)];
  const xpOf = (name: string) => gm.run(`return fromUuidSync("${uuidOf(name)}").system.xp`);

  const tally = await Spoils.open(gm, "Band");
  await press(tally.earned, "Add a line");
  await gm.window("Add a line").getByLabel("What it is for").fill("Tricked the troll");
  await gm.window("Add a line").getByLabel("XP", { exact: true }).fill("199");
  await inspectGm(gm.window("Add a line"), "a line for the bank");
  await submit(gm.window("Add a line"), "Bank it");
  await inspectGm(tally.sheet, "spoils");
  await press(tally.earned, "Remove Ogre");

  const spoils = await Spoils.open(ann, "Band");
  await expect(spoils.total).toContainText("600 XP");
  await expect(spoils.portionOf("Ada")).toHaveText(["330", "150s"]);
  const bea = await gm.openActor("Bea");
  await press(bea, "Here");
  await submit(gm.window("Who plays her?"), "Mark her away");
  await expect(spoils.portionOf("Ada")).toHaveText(["660", "301s"]);
  await press(bea, "Away");
  await submit(gm.window("Who plays her?"), "Bring her back");
  await closeWindow(bea);
  await inspect((await spoils.share()).root, "award card");
  await expect(spoils.total).toHaveText(/In all\s+0 XP/);
  expect([await xpOf("Ada"), await xpOf("Bea")]).toEqual([330, 300]);
  // One counted shilling is left over, until it is spent by hand.
  const shillings = spoils.root.getByRole("spinbutton", { name: "Shillings" });
  for (const [count, xp] of [
    [41, 40],
    [0, 0],
    [7, 7],
  ]) {
    await enter(shillings, String(count));
    await expect(spoils.total).toHaveText(new RegExp(`In all\\s+${xp} XP`));
  }
  await closeWindow(spoils.sheet);

  const title = "<b>The attic</b> {{door}}";
  const text = "We went in. <img src=x onerror=alert(1)>\n\n[[1d6]] of us came out.";
  await (await ReportForm.open(ann, await ann.openActor("Ada"))).write({ title, text, link: "javascript:void(0)" });
  await ann.reload();
  const sheet = await ann.openActor("Ada");
  const form = await ReportForm.open(ann, sheet);
  await expect(form.text).toHaveValue(text);
  await form.text.press("Control+End");
  await form.text.pressSequentially(" Just.");
  await press(form.root, "File the report");
  await expect(ann.notifications).toContainText("The link must start with http");
  await form.write({ link: "https://blog.test/attic" });
  await inspect(form.root, "report");
  await form.file();
  await expect(sheet.getByRole("button", { name: "Write a report" })).toBeVisible();

  const chronicle = await Chronicle.open(gm, "Band");
  const report = chronicle.report(title);
  await expect(report.locator(".primrose-report__text")).toHaveText(`${text} Just.`.split("\n\n"));
  await expect(report.getByRole("link")).toHaveAttribute("href", "https://blog.test/attic");
  await inspectGm(chronicle.sheet, "chronicle");
  await chronicle.approve(title);
  expect(await xpOf("Ada")).toBe(430);
  await press(report, /^Remove/);
  await answerDialog(gm, "Yes");
  await expect(report).toBeHidden();
});
