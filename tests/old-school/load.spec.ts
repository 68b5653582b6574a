import { delver, item, monster, party, uuidOf, worldOf } from "../play/delvers.ts";
import { Gear } from "../play/gear.ts";
import { inspector } from "../play/inspect.ts";
import { recordDeed } from "../play/shop.ts";
import { closeWindow, enter, submit } from "../play/windows.ts";
import { expect, test, type Seat } from "../support/fixtures.ts";

const equipment = (...slugs: string[]) => slugs.map((slug) => `equipment/${slug}`);
const GOLD = item("Gold pieces", "delverGear", { use: "treasure", quantity: 30, cost: 10, weight: 1, bundle: 100 });
const KIT = { itemsFromPacks: equipment("backpack", "small-sack", "chain-mail", "torch", "rope"), items: [GOLD] };
const riding = ["Ada", "Bea", "Mule"].map((name) => {
  const uuid = uuidOf(name);
  return { id: uuid, uuid, name, mount: name === "Bea" ? uuidOf("Mule") : "" };
});

/** Another game's compendium may have a thing of the same name. */
async function shippedEntry(seat: Seat, name: string) {
  const id = await seat.run(
    `return game.packs.get("primrose.equipment").index.find(({ name }) => name === "${name}")._id`,
  );
  return (await seat.entry("Compendia", name)).and(seat.page.locator(`[data-entry-id="${id}"]`));
}

test.use({
  world: worldOf(
    delver("Ada", "Player One", { coins: { gp: 30 } }, KIT),
    delver("Bea", "Player Two", {}, { itemsFromPacks: equipment("torch") }),
    {
      ...monster("Mule", { burden: true }),
      ownership: { default: 3 },
      prototypeToken: { name: "Mule", actorLink: true },
    },
    party("The Band", [], { members: riding }),
  ),
});

test("gear is loaded, packed and handed over, and never copied or lost @both", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("Gamemaster"), table.seat("Player One")]);
  const inspect = await inspector(player);
  const setMode = (mode: string) => gm.run(`await game.settings.set("primrose", "loadMode", "${mode}")`);
  let ada = await Gear.open(player, "Ada");

  await test.step("her slots fill, and the sixth slows her", async () => {
    await expect(ada.filledSlots).toHaveCount(6);
    await expect(ada.pace).toHaveText("9″");
    await ada.setQuantity("Rope", 19);
    await expect(ada.load).toContainText("Overloaded");
    await inspect(ada.sheet, "Gear in slots");
    await ada.setQuantity("Rope", -1);
    await expect(player.notifications.last()).toContainText("A quantity is a whole number");
    await expect(ada.quantity("Rope")).toHaveValue("19");
    await ada.setQuantity("Rope", 1);
    await ada.quantity("Torch").focus();
    await expect(ada.pace).toHaveText("9″");
    await expect(ada.quantity("Torch")).toBeFocused();
    await ada.setQuantity("Torch", 0);
    await expect(ada.pace).toHaveText("12″");
    await ada.setQuantity("Torch", 7);
    await expect(ada.filledSlots.filter({ hasText: "Torch" })).toHaveText(["Torch ×6", "Torch"]);
    await expect(ada.blocks.nth(1)).toHaveAccessibleName("Block 2: 1 of 6 slots");
  });

  await test.step("counted in coins, 400 gives 120′ and 401 gives 90′, however the sheet is redrawn", async () => {
    await setMode("detailed");
    await ada.setQuantity("Chain mail", 0);
    const [PACES, ALL_ELSE] = [["120′", "90′", "60′", "30′", "0′"], 140];
    const carry = async (weight: number, pace: string) => {
      await enter(ada.coins("cp"), String(weight - ALL_ELSE));
      await expect(ada.load).toContainText(String(weight));
      await expect(ada.pace).toHaveText(pace);
    };
    for (const [band, limit] of [400, 600, 800, 1600].entries()) {
      await carry(limit - 1, PACES[band]);
      await carry(limit, PACES[band]);
      await carry(limit + 1, PACES[band + 1]);
    }
    await carry(401, "90′");
    await expect(ada.gauge).toHaveAttribute("aria-valuenow", "401");
    await closeWindow(ada.sheet);
    ada = await Gear.open(player, "Ada");
    await expect(ada.pace).toHaveText("90′");
    await enter(ada.sheet.getByLabel("Name", { exact: true }), "Ada Lark");
    await expect(ada.sheet.locator(".window-title")).toContainText("Ada Lark");
    await expect(ada.pace).toHaveText("90′");
    await inspect(ada.sheet, "Gear by weight");

    await setMode("basic");
    await ada.setQuantity("Chain mail", 1);
    await expect(ada.pace).toHaveText("120′");
    await ada.toggleEquipped("Chain mail");
    await expect(ada.pace).toHaveText("60′");
    await setMode("slots");
    await enter(ada.coins("cp"), "0");
  });

  await player.page.setViewportSize({ width: 2800, height: 900 });
  // Tall enough that no drag has to scroll.
  await player.run(
    `foundry.utils.fromUuidSync("${uuidOf("Ada")}").sheet.setPosition({ left: 280, top: 40, height: 850 })`,
  );

  await test.step("30 gold dragged about her own sheet, and into a sack, is still 30", async () => {
    for (const gold of [ada.handle("Gold pieces"), ada.root.locator("[data-coin=gp]")]) {
      await gold.dragTo(ada.handle("Chain mail"));
      await gold.dragTo(ada.handle("Small sack"));
      await expect(ada.row("Gold pieces")).toHaveAttribute("data-packed");
    }
    await expect(player.notifications.last()).toContainText("Coins stay in the purse");
    await expect(ada.quantity("Gold pieces")).toHaveValue("30");
    await expect(ada.coins("gp")).toHaveValue("30");
  });

  await test.step("a deleted sack leaves its two things loose, and Undo packs them again", async () => {
    await ada.pack("Torch", "Small sack");
    await expect(ada.root.locator("[data-packed]")).toHaveCount(2);
    await expect(ada.load).toContainText("Slots: 7");
    await ada.remove("Small sack");
    await expect(ada.root.locator("[data-packed]")).toHaveCount(0);
    await expect(ada.rows).toHaveCount(5);
    await expect(ada.load).toContainText("Slots: 6");
    await ada.sheet.getByRole("tab", { name: "History" }).click();
    await ada.sheet.getByRole("button", { name: "Undo" }).first().click();
    await Gear.on(player, ada.sheet);
    await expect(ada.root.locator("[data-packed]")).toHaveCount(2);
  });

  await test.step("a compendium adds one lot to the stack that she has", async () => {
    await (await shippedEntry(player, "Torch")).dragTo(ada.load);
    await expect(ada.quantity("Torch")).toHaveValue("13");
  });

  await test.step("her rope, dropped on a sheet that she only observes, changes hands", async () => {
    const bea = await Gear.open(player, "Bea");
    await ada.handle("Rope").dragTo(bea.load);
    await expect(bea.quantity("Rope")).toHaveValue("1");
    await expect(ada.row("Rope")).toHaveCount(0);

    await ada.dragPart("Torch", bea.load);
    await player.window("Give Torch").getByLabel("How many").fill("1");
    await submit(player.window("Give Torch"), "Give");
    await ada.give("Torch", "Bea", 3);
    await expect(bea.quantity("Torch")).toHaveValue("10");
    await expect(ada.quantity("Torch")).toHaveValue("9");

    await ada.root.locator("[data-coin=gp]").dragTo(bea.load);
    const prompt = player.window("Give coins");
    await prompt.getByLabel("Gold, of 30").fill("12");
    await inspect(prompt, "Giving coins");
    await submit(prompt, "Give");
    await expect(bea.coins("gp")).toHaveValue("12");
    await expect(ada.coins("gp")).toHaveValue("18");

    await (await shippedEntry(player, "Lantern")).dragTo(bea.load);
    await expect(player.notifications.last()).toContainText("You do not own Bea.");
    await expect(bea.rows).toHaveCount(2);
    await closeWindow(bea.sheet);
  });

  await test.step("a sack takes its contents to the mule, which also bears its rider", async () => {
    const mule = await Gear.open(player, "Mule");
    await expect(mule.load).toContainText("Slots: 15");
    await ada.handle("Small sack").dragTo(mule.load);
    await expect(mule.root.locator("[data-packed]")).toHaveCount(2);
    await expect(mule.load).toContainText("Slots: 19");
    await expect(ada.rows).toHaveCount(2);
    await inspect(mule.sheet, "A laden mule");
  });

  await test.step("she makes a piece of treasure by hand", async () => {
    await ada.root.getByRole("button", { name: "New treasure" }).click();
    await expect(player.window("New treasure")).toBeVisible();
    await expect(ada.row("New treasure")).toHaveCount(1);
    await inspect(player.window("New treasure"), "a piece of treasure");
  });
});

test("she buys, sells and haggles, and only the GM records deeds or opens a new visit", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("Gamemaster"), table.seat("Player One")]);
  const inspect = await inspector(player);
  const [ada, band] = await Promise.all([Gear.open(player, "Ada"), gm.openActor("The Band")]);
  const shop = await ada.openShop();

  await test.step("one click buys at list price, with change, and one sells", async () => {
    await expect(shop.root).toContainText("Nobody has heard of The Band");
    await shop.search.pressSequentially("DAGG");
    await expect(shop.wares).toHaveCount(2);
    await shop.buy("Dagger");
    await expect(shop.funds).toHaveText("297s");
    await expect(ada.coins("gp")).toHaveValue("29");
    await expect(ada.coins("sp")).toHaveValue("7");
    await shop.sell("Dagger");
    await expect(shop.funds).toHaveText("300s");
    await shop.receipt.getByRole("button", { name: "Undo" }).click();
    await expect(shop.funds).toHaveText("297s");
    await shop.search.fill("");
    await shop.root.getByLabel("Show").selectOption("Armour");
    await expect(shop.wares).toHaveCount(4);
    await shop.root.getByLabel("Show").selectOption("Everything");
  });

  await test.step("the odds follow the deeds and the discount that she declares", async () => {
    await recordDeed(gm, band, "good", "Saved the <b>miller</b>");
    await recordDeed(gm, band, "bad", "Burned the ferry");
    await recordDeed(gm, band, "good", "Paid the toll");
    await expect(band.locator(".primrose-deed")).toContainText(["Burned the ferry", "<b>miller</b>", "Paid the toll"]);
    await expect(shop.odds).toHaveText(["67% chance", "33% risk of paying 5% more"]);
    await shop.declare(10);
    await expect(shop.odds).toHaveText(["33% chance", "67% risk of paying 10% more"]);
    await inspect(shop.root, "Shop");
  });

  await test.step("one roll names a deed, and binds every purchase", async () => {
    await player.scriptDice({ face: 3, of: 3 });
    const card = await shop.haggle();
    await expect(card.outcome).toHaveText("10% discount");
    await expect(card.root).toContainText("Saved the <b>miller</b>");
    await inspect(card.root, "Haggling card");
    await shop.buy("Lantern");
    await shop.buy("Torch ×6");
    await expect(shop.funds).toHaveText("287s and 1 cp");
    await expect(shop.root.getByRole("button", { name: /Haggle|New visit/ })).toHaveCount(0);
    await inspect(shop.root, "Shop after haggling");
  });

  await test.step("she can only read the deeds, but may add to the hoard", async () => {
    const sheet = await player.openActor("The Band");
    await sheet.getByRole("tab", { name: "Deeds" }).click();
    await expect(sheet.locator(".primrose-deed")).toHaveCount(3);
    await expect(sheet.getByRole("tabpanel").getByRole("button")).toHaveCount(0);
    const inspectGM = await inspector(gm);
    await inspectGM(band, "Deeds");
    await band.getByRole("button", { name: "Record a good deed" }).click();
    await inspectGM(gm.window("Record a good deed"), "a new deed");
    await closeWindow(gm.window("Record a good deed"));
    const hoard = await Gear.on(player, sheet);
    await ada.root.getByRole("button", { name: "Give coins" }).press("Enter");
    await player.window("Give coins").getByLabel("Gold").fill("2");
    await player.window("Give coins").getByLabel("To whom").selectOption({ label: "The Band" });
    await submit(player.window("Give coins"), "Give");
    await expect(hoard.coins("gp")).toHaveValue("2");
    await expect(hoard.load).toHaveCount(0);
    await closeWindow(sheet);
  });

  await test.step("the GM's new visit brings back list prices", async () => {
    await band.getByRole("button", { name: "Remove Paid the toll" }).click();
    await band.getByRole("button", { name: "New visit" }).click();
    await expect(shop.buyButton("Lantern")).toHaveAccessibleName("Buy Lantern for 10s");
    await player.scriptDice({ face: 1, of: 2 });
    await shop.declare(5);
    await expect((await shop.haggle()).outcome).toHaveText("5% surcharge");
    await expect(shop.buyButton("Lantern")).toHaveAccessibleName("Buy Lantern for 10s and 5 cp");
  });
});
