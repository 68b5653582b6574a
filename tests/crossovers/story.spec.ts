import { Card } from "../play/card.ts";
import { delver, worldOf } from "../play/delvers.ts";
import { inspector } from "../play/inspect.ts";
import { Perils } from "../play/perils.ts";
import { openCrawl } from "../play/pubcrawl.ts";
import { Sheet } from "../play/sheet.ts";
import { ShipSheet, storedActor, vessel } from "../play/ship.ts";
import { adventurer, stack } from "../play/tarot.ts";
import { closeWindow } from "../play/windows.ts";
import { expect, test } from "../support/fixtures.ts";

const d = (of: number, ...faces: number[]) => faces.map((face) => ({ face, of }));

test.use({
  world: worldOf(
    { ...delver("Kit", "Player One"), type: "bitch", system: { stats: { hard: 1, soft: 0, subtle: 0, queer: 2 } } },
    delver("Dot", "Player Two", { abilities: { str: 16 }, coins: { sp: 20 } }),
    adventurer("Ysolde", "Player Two", { gold: 30 }),
    vessel("The Primrose", ["Ysolde", "Kit", "Dot"], { hull: { value: 100, max: 100 } }),
  ),
});

test("a Dungeon Bitch, a delver and an adventurer sail the Maelstrom and the Zombie Sea, and go drinking", async ({
  table,
}) => {
  const [gm, one, two] = await Promise.all([
    table.seat("Gamemaster"),
    table.seat("Player One"),
    table.seat("Player Two"),
  ]);
  const inspect = await inspector(two);
  const [bridge, hers, theirs] = await Promise.all([ShipSheet.open(gm), ShipSheet.open(one), ShipSheet.open(two)]);
  const [referee, kit, others] = [bridge, hers, theirs].map(({ seat, root }) => new Perils(seat, root));
  const statuses = () =>
    gm.run(`return ["Kit", "Dot", "Ysolde"].flatMap((name) => [...game.actors.getName(name).statuses])`);

  await test.step("each takes the helm in the Maelstrom, with the Strength that her own game gives her", async () => {
    const takeHelm = async (ship: ShipSheet, name: string) => {
      await (await ship.showTab("Crew")).locator('[name="system.helm"]').selectOption({ label: name });
      await expect(await ship.showTab("Voyage")).toContainText(name);
    };
    await bridge.enter("Maelstrom");
    await expect((await others.entryCheck(15)).applied).toContainText("Ysolde's Strength here is 14 (6 + 2 × Swords)");
    await expect(kit.standing).toHaveText("Caught");

    await takeHelm(hers, "Kit");
    const hour = await kit.steer([14]);
    await expect(hour.outcome).toHaveText("Pull +14");
    await expect(hour.applied).toContainText("Kit's Strength here is 13 (11 + 2 × Hard)");

    await takeHelm(theirs, "Dot");
    await others.steer([16]);
    await expect(kit.standing).toHaveText("Free");
  });

  await test.step("each saves against the Zombie Sea in her own rules", async () => {
    await bridge.enter("Zombie Sea");
    const contact = await referee.touchWater("Kit", "Dot", "Ysolde");
    const save = (seat, name: string) =>
      contact.seenBy(seat).choiceOf(name).getByRole("button", { name: "Roll the save" }).click();
    await one.scriptDice(...d(6, 2, 3), ...d(20, 9));
    await save(one, "Kit");
    await expect(others.sickness.getByRole("listitem")).toContainText([/Kit\s+9 hours/]);
    await two.scriptDice(...d(20, 14));
    await save(two, "Dot");
    await expect(contact.applied).toContainText("Dot passes");
    await stack(two, "2 of Cups", "King of Cups");
    await save(two, "Ysolde");
    await contact.seenBy(two).choose("Push");
    await expect(contact.applied).toContainText(/Kit.*Hard.*Dot.*Poison.*Ysolde.*Test of Fate/is);
    await expect(others.sickness.getByRole("listitem")).toHaveCount(1);
    await referee.sickness.getByRole("button", { name: "Cure Kit" }).click();
    await expect(kit.sickness.getByRole("listitem")).toHaveCount(0);
    await Promise.all([bridge, hers, theirs].map(({ root }) => closeWindow(root)));
  });

  await test.step("each pays, tests Sobriety and feels it in her own rules", async () => {
    const [host, left, right] = await Promise.all([openCrawl(gm), openCrawl(one), openCrawl(two)]);
    await host.button("Lay out the six inns").click();
    await host.button("The Bearded Wench").click();
    for (const name of ["Kit", "Dot"]) await host.root.getByRole("checkbox", { name }).uncheck();
    await host.button("Begin the night").click();
    await left.button("Kit joins at The Bearded Wench").click();
    await expect(right.row("Kit")).toContainText("Sobriety test: 2d6 + Hard");
    await right.button("Dot joins at The Bearded Wench").click();
    for (const [crawl, name] of [
      [left, "Kit"],
      [right, "Dot"],
      [right, "Ysolde"],
    ] as const) {
      await crawl.row(name).getByLabel("Drink").selectOption("quench");
      await crawl.button("Order", crawl.row(name)).click();
      await expect(host.row(name)).toContainText("1 of 1 gulps");
    }
    await expect(left.row("Kit")).toContainText("On the slate");
    await expect(right.row("Dot")).toContainText("17s");
    await expect(right.row("Ysolde")).toContainText("27 gold");
    await expect(host.button("Brace")).toHaveCount(1);

    await gm.run(`await game.actors.find(({ type }) => type === "table").update({ "system.cards": [] })`);
    await stack(gm, "VIII", "3 of Cups", ...d(6, 1, 4), "5 of Wands", ...d(20, 13), "Queen of Swords");
    const turn = await Card.postedBy(gm, () => host.button("Play Turn 1").click());
    await right.button("Let it stand", right.cards).click();
    await expect(turn.root).toContainText(/Sobriety: Test of Fate.*Sobriety: 2d6 \+ Hard.*Sobriety: save vs Poison/s);
    await expect(turn.applied).toContainText(
      /Kit is Tipsy: \+1 on Queer.*Dot is Tipsy: \+2 on Wisdom and Charisma.*Ysolde is Tipsy: favor on Wands/s,
    );
    await expect.poll(statuses).toEqual(["tipsy", "tipsy", "tipsy"]);
    await inspect(right.root, "crossovers crawl");

    await host.button("Hangover").first().click();
    await gm.window("Hangover").getByLabel("Who comes to?").selectOption({ label: "Dot" });
    await (
      await inspector(gm)
    )(gm.window("Hangover"), "a hangover");
    await stack(gm, "XII");
    await gm.window("Hangover").getByRole("button", { name: "Draw a major" }).click();
    await right.button("Take all Dot's gear and coin", right.cards).click();
    await expect.poll(() => storedActor(table, "Dot").system.coins.sp).toBe(0);
    await Promise.all([left, right].map(({ root }) => closeWindow(root)));

    const [bitch, log] = await Promise.all([Sheet.open(one, "Kit"), Sheet.open(two, "Dot")]);
    await expect(bitch.rows("Afflictions")).toContainText([/\+1\s*Tipsy\s*Queer/]);
    await expect((await bitch.roll("Queer", [3, 3])).total).toHaveText("9");
    await expect(log.rows("Modifiers")).toContainText([/\+2\s*Tipsy\s*rolls that test Wisdom and Charisma/]);

    await host.button("End the night").click();
    await host.button("Sleep it off").click();
    await expect.poll(statuses).toEqual([]);
  });
});
