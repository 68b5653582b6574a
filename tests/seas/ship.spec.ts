import { Card } from "../play/card.ts";
import { delver, monster, party, worldOf } from "../play/delvers.ts";
import { inspector } from "../play/inspect.ts";
import { HOUR, ShipSheet, storedActor, vessel } from "../play/ship.ts";
import { moveWindow, tick } from "../play/windows.ts";
import { expect, test } from "../support/fixtures.ts";

const d20 = (face: number) => ({ face, of: 20 });

test.describe("a crew", () => {
  const stores = { hull: { value: 85, max: 100 }, timber: 3, ammunition: 2, hands: { count: 4 }, inPort: true };
  const goods = { itemsFromPacks: ["sea-goods/ambergris", "sea-goods/spiny-sea-slugs"] };
  test.use({
    world: worldOf(
      delver("Ada", "Player One"),
      delver("Bea", "Player Two"),
      party("The Band", ["Ada", "Bea"]),
      monster("Serpent", { hp: { value: 40, max: 40 } }),
      vessel("The Primrose", [], stores, goods),
      vessel("Jolly Boat", [], { vessel: "boat", meals: 0, capacity: 1 }),
    ),
  });

  test("fits out a ship, fights her, and sails a sea that the GM makes", async ({ table }) => {
    const [gm, ada] = await Promise.all([table.seat("Gamemaster"), table.seat("Player One")]);
    const [inspect, inspectGM] = await Promise.all([inspector(ada), inspector(gm)]);
    const ship = await ShipSheet.open(ada);

    await test.step("a party comes aboard", async () => {
      const crew = await ship.showTab("Crew");
      await (await ada.entry("Actors", "The Band")).dragTo(crew);
      await expect(crew.getByRole("listitem")).toContainText([/Ada\s+At the helm/, "Bea"]);
      await expect(crew.getByLabel("What Bea eats")).toBeDisabled();
      await inspect(ship.root, "ship crew");
      await ship.button("Put Bea ashore").click();
      await expect(crew.getByRole("listitem")).toHaveCount(1);
      await ship.button("Bring someone aboard").click();
      await ada.window("Bring someone aboard").getByRole("button", { name: "Bea" }).click();
      await expect(crew.getByRole("listitem")).toHaveCount(2);
    });

    await test.step("ambergris pays for stores, and timber mends the hull", async () => {
      await ship.showTab("Voyage");
      await expect(ship.button("Sail days")).toHaveCount(0);
      await ship.button("Trade in port").click();
      const port = ada.window("Trade in port");
      await port.getByLabel("Meals").fill("200");
      await port.getByLabel("Ambergris").fill("1");
      await expect(port).toContainText(/To pay: 100s.*purse: 2,?000s/);
      await inspect(port, "port");
      await Card.postedBy(ada, () => port.getByRole("button", { name: "Strike the deal" }).click());
      await expect(ship.field("Meals")).toHaveValue("300");
      await expect.poll(() => storedActor(table, "The Primrose").system.coins.sp).toBe(1900);
      await ship.button("Repair").click();
      await expect(ship.field("Hull points")).toHaveValue("95");
      await expect(ship.field("Timber")).toHaveValue("2");
    });

    await test.step("the cannon and a slug's poison reach her target", async () => {
      await ada.target("Serpent");
      await ada.scriptDice(d20(15), 1, 2, 3, 4, d20(2));
      const volley = await ship.press("Fire the cannon");
      await volley.choose("Deal 10 to Serpent");
      await expect(volley.seenBy(gm).applied).toContainText("40 → 30");
      await expect(ship.field("Ammunition")).toHaveValue("1");

      await ship.showTab("Hold");
      await ship.button("Use Spiny sea slugs").click();
      const use = ada.window("Use Spiny sea slugs");
      await inspect(use, "use a dose");
      await ada.scriptDice(d20(1), d20(12));
      const dose = await Card.postedBy(ada, () => use.getByRole("button", { name: "Use one" }).click());
      await expect(dose.seenBy(gm).applied).toContainText("30 → 18");
      await expect(dose.applied).not.toContainText("18");
    });

    await test.step("stores are sent to a boat, which shows that it is overloaded", async () => {
      await ship.button("Send cargo to another vessel").click();
      const send = ada.window("Send cargo to another vessel");
      await send.getByLabel("How many").fill("31");
      await inspect(send, "send cargo");
      await send.getByRole("button", { name: "Send it" }).click();
      await expect(ship.field("Meals")).toHaveValue("269");
      const boat = await ShipSheet.open(gm, "Jolly Boat");
      await expect(await boat.showTab("Hold")).toContainText("Slots too many: 1");
      await inspectGM(boat.root, "overloaded boat");
      await gm.closeWindows();
    });

    const create = async (name: string, type: string) => {
      await (await gm.openPanel("Items")).getByRole("button", { name: "Create Item" }).click();
      await gm.dialog.getByLabel("Name").fill(name);
      await gm.dialog.getByLabel("Type").selectOption(type);
      await gm.dialog.locator("[data-action=ok]").click();
      return gm.openItem(name);
    };

    await test.step("the GM makes a good and a sea", async () => {
      const good = await create("Singing kelp", "seaGood");
      await good.getByLabel("Days it keeps").fill("3");
      await tick(good.getByLabel("One is a meal"));
      await good.getByRole("combobox", { name: "Effect" }).selectOption("modifier");
      await good.getByLabel("Added to every roll").fill("2");
      await inspectGM(good, "good sheet");
      await gm.closeWindows();

      const sea = await create("Kelp Choir", "sea");
      await sea.getByLabel("The sea in one line").fill("<b>It hums.</b>");
      await sea.getByLabel("The yield is multiplied by").fill("0.5");
      await sea.getByLabel("What is caught").selectOption({ label: "Singing kelp" });
      await sea.getByLabel("Add a good").selectOption({ label: "Nectar" });
      await sea.getByRole("button", { name: "Add a check" }).click();
      await sea.getByRole("combobox", { name: "When" }).selectOption("night");
      await sea.getByLabel("Chance").fill("2");
      await sea.getByLabel("What the crew is told").fill("The bass section surfaces.");
      await sea.getByLabel("It brings").selectOption("monsters");
      await sea.getByLabel("Which").selectOption({ label: "Serpent" });
      await sea.getByLabel("How many").fill("lots");
      await sea.getByLabel("How many").blur();
      await expect(sea.getByRole("alert")).toContainText("How many");
      await sea.getByLabel("How many").fill("1d6");
      await sea.getByLabel("How many").blur();
      await expect(sea.getByRole("alert")).toHaveCount(0);
      await inspectGM(sea, "sea sheet");
      await gm.closeWindows();
    });

    await test.step("it is sailed until its check comes up, and the odds stay with the GM", async () => {
      const bridge = await ShipSheet.open(gm);
      const entry = await gm.entry("Items", "Kelp Choir");
      const entered = await Card.postedBy(gm, () => entry.dragTo(bridge.root.getByRole("tabpanel")));
      await expect(entered.root).toContainText("<b>It hums.</b>");
      await ship.showTab("Voyage");
      await tick(ship.root.getByLabel("Fish each day"));
      await expect(bridge.root.getByLabel("Fish each day")).toBeChecked();
      await ship.button("Stow Nectar").click();

      await gm.scriptDice(6, 4, 5, 2, 3);
      const passage = await bridge.sailDays(7);
      await expect(passage.root).toContainText("Stopped after 3 of 14 watches");
      await expect(passage.applied).toContainText("2 in 6");
      const seen = passage.seenBy(ada);
      await expect(seen.applied).toContainText(/Singing kelp × 4.*The bass section surfaces.*Serpent × 3/s);
      await expect(seen.root).not.toContainText("in 6");
      await expect(ship.root).not.toContainText("in 6");
      await inspectGM(passage.root, "passage card");
      await inspectGM(bridge.root, "ship voyage for the GM");

      await ship.button("Kelp Choir").click();
      await expect(ada.window("Kelp Choir")).toContainText("Kelp Choir");
      await expect(ada.window("Kelp Choir").getByLabel("Chance")).toHaveCount(0);
      await ada.closeWindows();
    });

    await test.step("the hold, the log and the fittings show it all", async () => {
      await ShipSheet.open(ada);
      await ship.showTab("Hold");
      await expect(ship.stack("Singing kelp")).toContainText("2 days and 12 hours left");
      await expect((await ship.press("Eat Singing kelp")).applied).toContainText("+2 to every roll for Ada");
      await inspect(ship.root, "ship hold");
      await ship.button("Throw Nectar overboard").click();
      await expect(ship.stack("Nectar")).toHaveCount(0);
      await expect(await ship.showTab("Log")).toContainText("The bass section surfaces.");
      await inspect(ship.root, "ship log");
      await (await ship.showTab("Fittings")).getByLabel("Cargo slots").fill("30");
      await inspect(ship.root, "ship fittings");
      await ship.showTab("Gear");
      await expect(ship.root.locator(".primrose-reading--hold")).toContainText("/ 30");
    });
  });
});

test.describe("an observer of the ship", () => {
  test.use({
    world: worldOf(delver("Ada", "Player One", {}, { itemsFromPacks: ["equipment/rope"] }), {
      ...vessel("The Primrose", ["Ada"], {}, { itemsFromPacks: ["seas/lotus-sea", "sea-goods/black-lotus"] }),
      ownership: { default: 2 },
    }),
  });

  test("drags her rope into its hold, and there is still one rope @both", async ({ table }) => {
    const ropes = (name: string) => (storedActor(table, name).items ?? []).filter((item) => /^Rope/.test(item.name));
    const ada = await table.seat("Player One");
    await ada.page.setViewportSize({ width: 2800, height: 900 });
    const sheet = await ada.openActor("Ada");
    await sheet.getByRole("tab", { name: "Gear" }).click();
    await moveWindow(sheet, 280);
    const ship = await ShipSheet.open(ada);
    await sheet
      .locator("[data-item-id]", { hasText: "Rope" })
      .last()
      .dragTo(await ship.showTab("Hold"));

    await expect(ada.notifications).toContainText(["Nothing has changed yet"]);
    expect([ropes("Ada").length, ropes("The Primrose").length]).toEqual([1, 0]);

    await table.seat("Gamemaster");
    await expect(ship.root.getByRole("list", { name: "Slots taken" })).toContainText("Gear");
    await table.settled();
    expect([ropes("Ada").length, ropes("The Primrose").length]).toEqual([0, 1]);
  });
});

test.describe("with two GMs", () => {
  const lotus = { itemsFromPacks: ["sea-goods/white-lotus"] };
  test.use({ world: worldOf(delver("Ada", "Player One"), vessel("The Primrose", ["Ada"], {}, lotus)) });

  test("a day passes once, and what falls due is offered once @both", async ({ table }) => {
    const [gm, assistant] = await Promise.all([table.seat("Gamemaster"), table.seat("Assistant GM")]);
    const clock = () => gm.run<number>("return game.time.worldTime");
    const start = await clock();
    const ship = await ShipSheet.open(assistant);
    await assistant.run(`await game.time.set(${6 * HOUR})`);
    await expect(ship.button("Sail the day watch")).toBeVisible();
    await ship.sailDays(1);
    await table.settled();
    expect([start, await clock(), storedActor(table, "The Primrose").system.meals]).toEqual([0, 30 * HOUR, 99]);
    await expect(gm.messages).toHaveCount(1);

    await assistant.run(`await game.time.advance(${7 * 24 * HOUR})`);
    await expect(gm.messages).toHaveCount(2);
    await gm.run(`await game.time.advance(${HOUR})`);
    await gm.reload();
    await table.settled();
    await expect(gm.messages).toHaveCount(2);
    await expect(assistant.notifications).toHaveCount(0);

    const due = await Card.latest(assistant);
    await expect(due.root).toContainText("White lotus × 1 kept only until Day 8");
    const inspect = await inspector(assistant);
    await inspect(due.root, "due card");
    await due.choose("Apply it");
    await expect.poll(() => storedActor(table, "The Primrose").items).toEqual([]);
  });
});
