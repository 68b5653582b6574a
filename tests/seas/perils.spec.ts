import { Card } from "../play/card.ts";
import { delver, worldOf } from "../play/delvers.ts";
import { inspector } from "../play/inspect.ts";
import { Perils } from "../play/perils.ts";
import { HOUR, ShipSheet, storedActor, vessel } from "../play/ship.ts";
import { tick } from "../play/windows.ts";
import { expect, test } from "../support/fixtures.ts";

const d = (of: number, ...faces: number[]) => faces.map((face) => ({ face, of }));

test.use({
  world: worldOf(
    delver("Ada", "Player One", { abilities: { str: 14 } }),
    delver("Bea", "Player Two"),
    delver("Cleo", "Player Two"),
    vessel("The Primrose", ["Ada", "Bea", "Cleo"], {
      hull: { value: 90, max: 100 },
      timber: 10,
      ammunition: 4,
      hands: { count: 2 },
    }),
  ),
});

test("a player takes the helm among the dead whales, the zombies and the Maelstrom", async ({ table }) => {
  const [gm, ada] = await Promise.all([table.seat("Gamemaster"), table.seat("Player One")]);
  const [inspect, inspectGM] = await Promise.all([inspector(ada), inspector(gm)]);
  const [bridge, ship] = await Promise.all([ShipSheet.open(gm), ShipSheet.open(ada)]);
  const [referee, helm] = [new Perils(gm, bridge.root, inspectGM), new Perils(ada, ship.root, inspect)];
  const stored = (name: string) => storedActor(table, name)?.system;
  const clock = () => gm.run<number>("return game.time.worldTime");
  await gm.run(`await game.time.set(${6 * HOUR})`);

  await test.step("ambergris brings a haunting, and a ghost that sings", async () => {
    await bridge.enter("Whale Cemetery");
    await tick(ship.root.locator('[name="system.orders.searching"]'));
    await expect(referee.whales).toContainText("The crew is searching");
    await gm.scriptDice(1);
    const found = await bridge.sailDays(3);
    await found.seenBy(ada).choose("Cut it out");
    await expect(found.applied).toContainText("Spoiled or gone: 10 meals");
    await expect(referee.whales).toContainText("on 1 in 6");
    await expect(helm.whales).toContainText("She is haunted");
    await expect(helm.whales).not.toContainText("in 6");
    await gm.scriptDice(6, 1);
    await expect((await bridge.sailDays(3)).applied).toContainText("The ghost attacks");
    await expect.poll(() => storedActor(table, "Whale Ghost")?.prototypeToken.actorLink).toBe(true);

    const sing = () => referee.whales.getByRole("button", { name: "Song, at all aboard" }).click();
    const song = (await Card.postedBy(gm, sing)).seenBy(ada);
    await inspect(song.root, "perils song");
    await song.choose("Deafness, for good");
    await expect.poll(() => stored("Ada").modifiers).toMatchObject([{ source: "Deafness" }]);
    await inspectGM(bridge.root, "perils haunting");

    await referee.whales.getByRole("button", { name: "Open Whale Ghost" }).click();
    const ghost = gm.window("Whale Ghost");
    await expect(ghost).toContainText("Immune to non-magical physical harm");
    await inspectGM(ghost.locator(".primrose-sheet"), "perils ghost");
    await ghost.getByRole("button", { name: "Edit", exact: true }).click();
    await tick(ghost.getByLabel("cold", { exact: true }));
    await ghost.getByLabel("What follows").first().selectOption("sickness");
    const edited = { immune: { cold: true }, attacks: [{ brings: "sickness" }, {}, {}] };
    await expect.poll(() => stored("Whale Ghost")).toMatchObject(edited);
    await inspectGM(ghost.locator(".primrose-sheet"), "perils ghost form");
    await ghost.locator('[data-action="close"]').click();

    await helm.disturbCarcass();
    await (await helm.makeAmends("We sing <b>her</b> name")).seenBy(gm).choose("It is enough");
    await expect(helm.whales).not.toContainText("haunted");
  });

  await test.step("spray brings the sickness, aboard and ashore", async () => {
    await bridge.enter("Zombie Sea", inspectGM);
    const contact = await referee.touchWater("Ada", "Bea", "Cleo");
    await ada.scriptDice(...d(20, 9));
    await contact.seenBy(ada).choose("Roll the save");
    await gm.scriptDice(...d(20, 2, 13));
    await contact.choiceOf("Bea").getByRole("button", { name: "Roll the save" }).click();
    await expect(helm.sickness.getByRole("listitem")).toHaveCount(2);
    await contact.choiceOf("Cleo").getByRole("button", { name: "Roll the save" }).click();
    await expect(helm.sickness.getByRole("listitem")).toContainText([
      /Bea\s+2 hours/,
      /Ada\s+9 hours/,
      /Cleo\s+13 hours/,
    ]);
    await inspectGM(bridge.root, "perils sickness");
    await referee.sickness.getByRole("button", { name: "Cure Ada" }).click();
    await bridge.showTab("Crew");
    await bridge.button("Put Bea ashore").click();
    await expect(helm.sickness.getByRole("listitem")).toHaveCount(1);
    await bridge.showTab("Voyage");

    const due = await Card.postedBy(gm, () => gm.run(`await game.time.advance(${12 * HOUR})`));
    await expect(due.root).toContainText("runs its course in Bea");
    await due.root.getByRole("button", { name: /^Apply/ }).click();
    await expect.poll(() => [stored("Bea").hp.value, stored("Bea (Zombie)")?.hp.value]).toEqual([0, 10]);
  });

  await test.step("she is caught, dredges greedily, and loses the ship", async () => {
    await bridge.enter("Maelstrom");
    await expect(helm.odds).toContainText(/Free now 70%\s*Caught 30%/);
    await inspect(ship.root, "perils brink");
    await helm.entryCheck(17);
    await expect(helm.standing).toHaveText("Caught");
    const start = await clock();
    const first = await helm.steer([4, 16, 9]);
    await expect(first.outcome).toHaveText("Pull +16");
    await expect(first.applied).toContainText("Cleo rises");
    await inspect(first.root, "perils hour");
    await helm.steer([11]);
    await expect(helm.spiral).toHaveAccessibleName(/pull 16 of 40, escape 11/);
    await helm.steer([15]);
    await expect(helm.spiral).toHaveAccessibleName(/pull 31 of 40/);
    expect(await clock()).toBe(start + 3 * HOUR);

    await helm.slider.press("ArrowRight");
    // Two dice both show 14 or less 49 times in 100.
    await expect(helm.odds).toContainText(/with 2d20 every hour.*Free now 0%\s*Caught 49%\s*Destroyed 51%/s);
    await expect(helm.slider).toBeFocused();
    await inspect(ship.root, "perils caught");
    const last = await helm.steer([20, 3]);
    await expect(helm.standing).toHaveText("In the throat");
    await expect(ada.page.getByRole("button", { name: "Destroy The Primrose" })).toHaveCount(0);
    expect(stored("The Primrose").hull.value).toBe(90);
    await inspectGM(bridge.root, "perils doomed");
    const pull = referee.maelstrom.getByRole("spinbutton", { name: "Pull" });
    for (const [total, standing] of [
      ["39", "Caught"],
      ["40", "In the throat"],
    ]) {
      await pull.fill(total);
      await pull.press("Tab");
      await expect(helm.standing).toHaveText(standing);
    }
    await last.seenBy(gm).choose("Destroy The Primrose");
    await expect(helm.standing).toHaveText("Destroyed");
  });

  await test.step("a raft starts afresh, and gets away", async () => {
    await inspect((await helm.goOverTheSide()).locator(".primrose-form"), "perils over the side");
    await helm.castOff("Raft");
    const raft = new Perils(ada, ada.window("Raft"));
    await expect(raft.spiral).toHaveAccessibleName(/pull 0 of 40, escape 0/);
    await expect(raft.slider).toHaveCount(0);
    await raft.steer([7], 12);
    await expect(raft.standing).toHaveText("Free");
    expect(stored("Raft")).toMatchObject({ hands: { count: 2 }, crew: [{ name: "Ada" }] });
  });
});
