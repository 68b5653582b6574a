import { Card } from "../play/card.ts";
import { delver, item, monster, worldOf } from "../play/delvers.ts";
import { inspector } from "../play/inspect.ts";
import { expect, test, type Seat } from "../support/fixtures.ts";

const AXE = item("Axe", "delverWeapon", { slow: true, equipped: true });

test.use({
  world: worldOf(
    delver("Ada", "Player One"),
    delver("Bea", "Player Two", {}, { items: [AXE] }),
    { ...delver("Vex", "Player Two"), type: "bitch", system: {} },
    monster("Goblin"),
    monster("Zombie", { slow: true, moralePasses: 1 }),
  ),
});

/** The list as she sees it, with a star on whoever has the turn. */
function order({ page }: Seat) {
  return page.locator("[data-combatant-id]").evaluateAll((rows) =>
    rows
      .map((row) => {
        const number = row.querySelector(".initiative");
        return `${row.ariaCurrent === "true" ? "*" : ""}${row.querySelector(".name").textContent}${number.value ?? number.textContent}`;
      })
      .join(" "),
  );
}

const press = (seat: Seat, name: string) => seat.page.locator("#panel").getByRole("button", { name }).click();

test("a player rolls side initiative: only her side changes, and every client shows it @both", async ({ table }) => {
  let gm = await table.seat("Gamemaster");
  const [one, two] = [await table.seat("Player One"), await table.seat("Player Two")];
  const everyoneSees = async (expected: string, seats = [gm, one, two]) => {
    for (const seat of seats) await expect.poll(() => order(seat), seat.name).toBe(expected);
  };
  for (const seat of [gm, one, two]) await seat.openPanel("Combat");
  await press(gm, "Add every token");
  await everyoneSees("Ada Bea Vex Goblin Zombie");
  await press(gm, "Begin combat");

  await one.scriptDice(3);
  const hers = await Card.postedBy(one, () => press(one, "Roll initiative for Ada"));
  await everyoneSees("*Ada3 Vex3 Bea0 Goblin Zombie");
  await expect(hers.root).toContainText("Slow, and so acting last: Bea.");

  table.expectProblem(/Player One lacks permission to update Combatant/);
  const meddling = one.run(`await game.combats.contents[0].combatants.getName("Bea").update({ initiative: 6 })`);
  await expect(meddling).rejects.toThrow("lacks permission");

  await expect(hers.seenBy(gm).root).toBeVisible();
  await gm.scriptDice(3, 2, 5);
  const tie = await Card.postedBy(gm, () => press(gm, "Roll NPCs"));
  await everyoneSees("*Ada3 Vex3 Goblin3 Bea0 Zombie0");
  await expect(tie.outcome).toHaveText("A tie");
  await (
    await inspector(gm)
  )(tie.root, "initiative card");
  await tie.openGmTools();
  await tie.choose("Roll the tie again");
  await everyoneSees("*Goblin5 Ada2 Vex2 Zombie0 Bea0");

  await press(gm, "Next turn");
  await gm.page.getByLabel("Initiative of Vex", { exact: true }).fill("9");
  await gm.page.keyboard.press("Tab");
  await everyoneSees("Vex9 Goblin5 *Ada2 Zombie0 Bea0");
  await tie.button("Undo").last().click();
  await everyoneSees("*Ada3 Vex3 Goblin3 Bea0 Zombie0");
  await press(gm, "Next round");
  await everyoneSees("*Ada Bea Vex Goblin Zombie");

  await table.settled();
  await gm.leave();
  await expect(two.page.locator("#online")).not.toContainText("Gamemaster");
  await two.scriptDice(6);
  await press(two, "Roll initiative for Vex");
  await expect(two.notifications).toContainText("That needs a GM, and none is connected");
  await press(one, "Roll initiative for Ada");
  await expect(one.notifications.filter({ hasText: "Your side's roll is saved" })).toBeVisible();
  await everyoneSees("*Ada Bea Vex Goblin Zombie", [one, two]);
  gm = await table.seat("Gamemaster");
  await gm.openPanel("Combat");
  await everyoneSees("*Ada6 Vex6 Bea0 Goblin Zombie");

  await press(gm, "Reset initiative");
  await expect.poll(() => table.world.actors.find(({ type }) => type === "table").system.initiative).toHaveLength(2);
  await gm.scriptDice(1, 4, 5, 2);
  await press(gm, "Roll all");
  await everyoneSees("*Goblin4 Ada1 Vex1 Zombie0 Bea0");
  await gm.run(`await game.settings.set("primrose", "rollEachRound", true)`);
  await press(gm, "Next round");
  await everyoneSees("*Ada5 Vex5 Goblin2 Bea0 Zombie0");

  // With no delver or monster left, the fight is another game's, and Foundry rolls for her alone.
  for (const name of ["Ada", "Bea", "Goblin", "Zombie"]) await press(gm, `Remove ${name}`);
  await expect(gm.page.locator("[data-combatant-id]")).toHaveCount(1);
  await press(gm, "Reset initiative");
  await two.scriptDice(1);
  await press(two, "Roll initiative for Vex");
  await everyoneSees("*Vex1");

  await press(gm, "Add every token");
  await expect(gm.page.locator("[data-combatant-id]")).toHaveCount(5);
  await press(gm, "End combat");
  await gm.dialog.locator("[data-action=yes]").click();
  await expect.poll(() => table.world.scenes[0].tokens.at(-1).delta?.system?.moralePasses).toBe(0);
});
