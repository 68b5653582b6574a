import { delver, worldOf } from "../play/delvers.ts";
import { EnginesWindow } from "../play/engines.ts";
import { inspector } from "../play/inspect.ts";
import { Perils } from "../play/perils.ts";
import { HOUR, ShipSheet, storedActor } from "../play/ship.ts";
import { expect, test } from "../support/fixtures.ts";

const d = (of: number, face: number) => ({ face, of });

test.use({ world: worldOf(delver("Ada", "Player One", { abilities: { str: 14 }, hp: { value: 20, max: 20 } })) });

test("the Primrose sails every sea with a player at the helm, who then pulls each lever", async ({ table }) => {
  const [gm, ada] = await Promise.all([table.seat("Gamemaster"), table.seat("Player One")]);
  const inspect = await inspector(ada);
  await (await gm.entry("Compendia", "The Primrose")).getByRole("button", { name: /^Import/ }).click();
  const [bridge, ship] = [await ShipSheet.open(gm), await ShipSheet.open(ada)];
  const helm = new Perils(ada, ship.root);
  const herself = () => storedActor(table, "Ada").system;
  const clock = () => gm.run<number>("return game.time.worldTime");
  const order = async (name: string, isOn: boolean) => {
    await ship.root.getByLabel(name).setChecked(isOn);
    await expect(bridge.root.getByLabel(name)).toBeChecked({ checked: isOn });
  };
  /** What the player reads on the card of a passage. */
  const sail = async (days: number, ...dice: Parameters<typeof gm.scriptDice>) => {
    await gm.scriptDice(...dice);
    return (await bridge.sailDays(days)).seenBy(ada);
  };

  await test.step("Open Water: she takes the helm, and one Undo takes back a passage", async () => {
    await (await ada.entry("Actors", "Ada")).dragTo(ship.root.getByRole("tabpanel"));
    await bridge.field("Miles to go").fill("2000");
    await bridge.field("Miles to go").press("Tab");
    await expect(ship.field("Miles to go")).toHaveValue("2000");
    await bridge.sailWatch();
    await expect(ship.root).toContainText("Day 1, 06:00 · Ada has the helm");
    const week = await sail(7);
    await expect(ship.field("Meals")).toHaveValue("251");
    await week.seenBy(gm).choose("Undo all");
    await expect(ship.field("Meals")).toHaveValue("300");
    await expect(ship.field("Miles to go")).toHaveValue("1982");
    await expect.poll(clock).toBe(6 * HOUR);
  });

  await test.step("Lotus Sea: a search finds a black lotus, and she eats it fresh", async () => {
    await bridge.enter("Lotus Sea");
    await order("Search the waters", true);
    await expect((await sail(7, d(10, 1))).applied).toContainText("Black lotus × 1");
    await inspect(ship.root, "lotus sea");
    await ship.showTab("Hold");
    const eaten = await ship.press("Eat Black lotus");
    await expect(eaten.applied).toContainText("Ada has +5 to every roll until Day 2, 18:00");
    await expect.poll(() => herself().modifiers).toMatchObject([{ value: 5 }, { value: -5, length: 24 * HOUR }]);
    await ship.showTab("Voyage");
  });

  await test.step("Ink: ten days of fishing go by on one card", async () => {
    await bridge.enter("Ink");
    await order("Fish each day", true);
    const passage = await sail(10);
    await expect(passage.title).toHaveText("20 watches at sea");
    await expect(passage.applied.getByText("Black fish")).toHaveCount(10);
  });

  await test.step("Precambrian Nursery: the catch and her rest are doubled", async () => {
    await bridge.enter("Precambrian Nursery");
    await gm.run(`await game.actors.getName("Ada").update({ "system.hp.value": 14 })`);
    const day = await sail(1, 3, 4, d(20, 5), d(3, 3));
    await expect(day.applied).toContainText("14 meals (Glowing oysters) and Nursery pearl × 14");
    await expect.poll(() => herself().hp.value).toBe(20);
  });

  await test.step("Jellyfish Pilgrims: holy water and toxin take slots, and fade", async () => {
    await bridge.enter("Jellyfish Pilgrims");
    await ship.button("Stow Vial of holy seawater").click();
    await expect.poll(() => storedActor(table, "The Primrose").items).toHaveLength(3);
    await sail(1, 1, 2);
    await order("Fish each day", false);
    await ship.showTab("Hold");
    await expect(ship.stack("holy seawater")).toContainText("6 days left");
    await expect(ship.stack("pilgrim toxin")).toContainText("× 3");
    await inspect(ship.root, "a laden hold");
  });

  await test.step("Nectar: she chooses it for her meals, and sees souls", async () => {
    await bridge.enter("Nectar");
    const crew = await ship.showTab("Crew");
    await crew.getByLabel("What Ada eats").selectOption("Nectar");
    await expect.poll(() => storedActor(table, "The Primrose").system.crew[0].diet).toBe("nectar");
    await sail(1, 2);
    await expect(crew).toContainText("Sees souls");
    await ship.showTab("Voyage");
  });

  await test.step("Whale Cemetery: ambergris brings a haunting, and amends end it", async () => {
    await bridge.enter("Whale Cemetery");
    await (await sail(3, 1)).choose("Cut it out");
    await expect(helm.whales).toContainText("She is haunted");
    await (await helm.makeAmends("We sing for her")).seenBy(gm).choose("It is enough");
    await expect(helm.whales).not.toContainText("haunted");
  });

  await test.step("Zombie Sea: the dead come aboard by night", async () => {
    await bridge.enter("Zombie Sea");
    await expect((await sail(3, 1, 2, 3, 4)).applied).toContainText("Zombie × 9");
    await expect.poll(() => storedActor(table, "Zombie")?.type).toBe("monster");
  });

  await test.step("Maelstrom: she is caught, and steers free", async () => {
    await bridge.enter("Maelstrom");
    await helm.entryCheck(17);
    await expect(helm.standing).toHaveText("Caught");
    await expect(bridge.button("Sail days")).toBeHidden();
    await helm.steer([4, 12]);
    await expect(helm.standing).toHaveText("Free");
  });

  await test.step("the Engines of Heaven: she pulls each lever, and the crew eats four times a day", async () => {
    await bridge.enter("Open Water");
    await bridge.sailWatch();
    await (await EnginesWindow.open(gm)).turn("The party is in range", true);
    await gm.closeWindows();
    const engines = await EnginesWindow.open(ada);
    await engines.start();
    for (const lever of [1, 2, 3, 4, 5, 6, 7]) await engines.pull(lever, "High");

    await ShipSheet.open(gm);
    const { meals } = storedActor(table, "The Primrose").system;
    await expect((await sail(1)).applied).toContainText("The Engines of Heaven");
    await expect(ship.field("Meals")).toHaveValue(String(meals - 4 * 7));
  });
});
