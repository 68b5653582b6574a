import type { Locator } from "@playwright/test";
import { Card } from "../play/card.ts";
import { delver, item, monster, worldOf } from "../play/delvers.ts";
import { inspector } from "../play/inspect.ts";
import { expectFocusIn, pressByKeyboard as press } from "../play/keyboard.ts";
import { Sheet } from "../play/sheet.ts";
import { ShipSheet, storedActor, vessel } from "../play/ship.ts";
import { expect, test } from "../support/fixtures.ts";

const kit = { items: [item("Mace", "delverWeapon", { equipped: true }), item("Rope", "delverGear")] };

test.use({
  world: worldOf(
    delver("Odile", "Player One", { level: 2 }, kit),
    monster("Bandit", { hp: { value: 9, max: 9 } }),
    vessel("The Primrose", []),
  ),
});

const tab = (sheet: Locator, name: string) => sheet.getByRole("tab", { name, exact: true });

test("a delver fights, hands over gear and sails with the keyboard alone, and nothing needs a drag", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const { keyboard } = gm.page;
  const inspect = await inspector(gm);
  const odile = await Sheet.open(gm, "Odile");
  const carried = (name: string) => (storedActor(table, name).items ?? []).map((each) => each.name);
  const pick = async (opener: Locator, typed: string) => {
    await press(opener);
    await expect(gm.page.getByRole("textbox", { name: /^Find/ })).toBeFocused();
    if (typed === "crowbar") await inspect(gm.window("Find gear"), "finding an Item");
    await keyboard.type(typed);
    await expect(gm.page.locator(".primrose-people").getByRole("button")).toHaveCount(1);
    await keyboard.press("Enter");
    await expect(opener, "The focus comes back from the prompt").toBeFocused();
  };

  await test.step("she attacks, deals the damage, and takes it back", async () => {
    await press(odile.button(/^Mace.*with options/));
    const options = gm.window("Mace");
    await expect(options.getByLabel("Modifier", { exact: true })).toBeFocused();
    await options.getByLabel("Target").press("B");
    await inspect(options, "an attack's options");
    await gm.scriptDice({ face: 19, of: 20 }, 3);
    const card = await Card.postedBy(gm, () => press(options.getByRole("button", { name: "Roll" })));
    await press(card.button("Deal 3 to Bandit"));
    await expect(card.applied).toContainText("9 → 6");
    await expectFocusIn(card.message);
    await press(card.button("Undo"));
    await expect(card.button("Deal 3 to Bandit")).toBeVisible();
    await expectFocusIn(card.message);
  });

  await test.step("she takes a class, a spell and a crowbar, and gives her rope to the ship", async () => {
    await press(tab(odile.root, "Class"));
    await pick(odile.button("Choose a class"), "cleric");
    await press(tab(odile.root, "Spells"));
    await pick(odile.button("Copy a spell"), "darning");
    await press(tab(odile.root, "Gear"));
    await pick(odile.button("Find gear"), "crowbar");
    await press(odile.button("Give Rope"));
    await expect(gm.window("Give Rope").getByRole("combobox")).toBeFocused();
    await keyboard.type("The P");
    await press(gm.window("Give Rope").getByRole("button", { name: "Give" }));
    await expect.poll(() => carried("Odile")).toEqual(["Mace", "Cleric", "Darning", "Crowbar"]);
    await expect(odile.button("Give Rope")).toBeHidden();
    await expectFocusIn(odile.root);
    await gm.closeWindows();
  });

  await test.step("she boards, a good is stowed, and a watch is sailed and undone", async () => {
    const ship = await ShipSheet.open(gm);
    await press(tab(ship.root, "Crew"));
    await pick(ship.button("Bring someone aboard"), "odile");
    await press(tab(ship.root, "Hold"));
    await pick(ship.button("Stow a good"), "ambergris");
    await expect.poll(() => carried("The Primrose")).toEqual(["Rope", "Ambergris"]);

    await press(tab(ship.root, "Voyage"));
    await press(ship.button("Choose the sea"));
    await press(gm.window("Choose the sea").getByRole("button", { name: /^Open Water/ }));
    await expect(ship.button("Open Water")).toBeVisible();
    const watch = await Card.postedBy(gm, () => press(ship.button("Sail the night watch")));
    await expect(ship.button("Sail the day watch")).toBeFocused();
    await press(watch.root.getByRole("button", { name: /^Undo/ }));
    await expect(ship.button("Sail the night watch")).toBeVisible();
    await expectFocusIn(watch.message);
  });
});
