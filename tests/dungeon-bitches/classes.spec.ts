import { buildCharacter, type Choices } from "../play/builder.ts";
import { Card } from "../play/card.ts";
import { giveOrAsk, useTool } from "../play/gm.ts";
import { powerOf, rollWithOffer, usePower } from "../play/powers.ts";
import { Sheet } from "../play/sheet.ts";
import { closeWindow, pick } from "../play/windows.ts";
import { expect, test, type Table } from "../support/fixtures.ts";

/** A player with default rights builds Wren, with a GM on. */
async function wrenAs(table: Table, choices: Omit<Choices, "name">) {
  const gm = await table.seat("Gamemaster");
  const wren = await buildCharacter(await table.seat("Player One"), { name: "Wren", ...choices });
  const hurtHer = async (amount: number, cause: string) => {
    const details = { type: { "How much": String(amount) }, select: { Cause: cause } };
    return (await giveOrAsk(gm, "Hurt", ["Wren"], details)).seenBy(wren.seat);
  };
  return { gm, wren, hurtHer };
}

async function addBond(sheet: Sheet, on: string) {
  await sheet.button("Add a Bond").click();
  await pick(sheet.seat, on);
  await sheet.expectBonds({ [on]: 1 });
}

test("an Amazon fights with her weapon, and endures a fifth Hurt", async ({ table }) => {
  const choices = { class: "Amazon", moves: ["Favoured Weapon", "Endurance"], weapon: "Widow" };
  const { wren, hurtHer } = await wrenAs(table, choices);
  const fight = await wren.roll("Lash Out", [3, 3]);
  await expect(fight.modifiers).toHaveText(["+2 Hard", "+2 Favoured Weapon"]);
  await fight.choose("She takes 1 Hurt");

  const options = await wren.openOptions("Lash Out");
  await options.getByLabel("With Widow").uncheck();
  await expect((await wren.rollFromOptions(options, [3, 3])).total).toHaveText("8");

  await expect((await hurtHer(4, "a trap")).applied).toContainText("Endurance: Wren reaches Death's Door only at 5");
  await expect(wren.hurt).toHaveCount(5);
  await expect(wren.root.getByRole("status")).toHaveText("Death's Door");
});

test("a Corpse Doll shrugs off hunger, pays for a puppet, and Heals herself", async ({ table }) => {
  const { wren, hurtHer } = await wrenAs(table, { class: "Corpse Doll", moves: ["Corpse Puppets"] });
  await expect((await hurtHer(2, "hunger or thirst")).applied).toContainText("Reanimated: Wren takes no Hurt");
  await usePower(wren, "Corpse Puppets", "Raise a puppet", { "The carcass": "<b>a dog</b>" }, "Raise it");
  const puppets = await powerOf(wren, "Corpse Puppets");
  await expect(puppets.getByRole("listitem")).toContainText("Puppet: <b>a dog</b>");
  await expect(wren.hurt).toHaveCount(1);
  await puppets.getByRole("button", { name: "Destroyed" }).click();
  await expect(puppets.getByRole("listitem")).toHaveCount(0);

  await wren.showTab("Play");
  await (await wren.roll("Heal", [5, 5], { at: "Wren" })).choose("Apply");
  await expect(wren.hurt).toHaveCount(0);
});

test("a Banshee screams, and pays for her aura by the world clock", async ({ table }) => {
  const { gm, wren } = await wrenAs(table, { class: "Banshee", moves: ["Scream", "Blaze"] });
  const scream = await rollWithOffer(wren, "Lash Out", /^Scream/, [3, 4]);
  await expect(scream.modifiers).toHaveText(["+2 Hard", "+1 Scream"]);
  await scream.choose("Fragile things nearby shatter");

  const effect = { "While it is up": { label: "animals gather and obey" } };
  await usePower(wren, "Blaze", "Raise her aura", effect, "Raise it");
  await wren.showTab("Play");
  await expect(wren.button("Lower it, for 1 Hurt")).toBeVisible();
  await gm.run("game.time.advance(86400)");
  await wren.button("Lower it, for 2 Hurt").click();
  await expect(wren.hurt).toHaveCount(2);
  await expect(wren.rows("In effect")).toHaveCount(0);
});

test("a Runaway Nun has a vision, and is protected while she will not act", async ({ table }) => {
  const moves = ["Beatific Visionary", "Cloistered and Sanctified"];
  const { wren } = await wrenAs(table, { class: "Runaway Nun", raise: "Soft", moves });
  await addBond(wren, "Morwen");
  const vision = await rollWithOffer(wren, "Commune with Strange Powers", /spend a Bond on Morwen/, [3, 3]);
  await expect(vision.modifiers).toHaveText(["+2 Soft, by Beatific Visionary"]);
  await wren.expectBonds({});

  await Card.postedBy(wren.seat, async () => {
    await (await powerOf(wren, "Cloistered and Sanctified")).getByRole("button", { name: "She will not act" }).click();
  });
  await closeWindow(wren.root);
  const morwen = await Sheet.open(wren.seat, "Morwen");
  const rescue = await rollWithOffer(morwen, "Lash Out", /^This protects Wren/, [4, 3]);
  await expect(rescue.total).toHaveText("7");
  await expect(rescue.applied).toContainText("Wren gains a Bond on Morwen.");
});

test("a Witch casts from afar with a token, and holds a spell ready", async ({ table }) => {
  const spells = ["Glamour", "Enthrall", "Shroud"];
  const { wren } = await wrenAs(table, { class: "Witch", moves: ["The Vancian Tradition"], spells });
  await usePower(wren, "Witchcraft", "Add a token", { "A token of whom": { label: "Isolde" } }, "Keep it");

  await wren.button("Cast Shroud").click();
  const casting = wren.seat.window("Wren: Shroud");
  await casting.getByLabel("On whom").selectOption({ label: "Tamsin" });
  await casting.getByLabel("The subject is here").uncheck();
  await casting.getByRole("button", { name: "Cast" }).click();
  await expect(wren.seat.notifications.filter({ hasText: "must hold a token" })).toBeVisible();
  await casting.getByLabel("On whom").selectOption({ label: "Isolde" });
  const cast = await Card.postedBy(wren.seat, () => casting.getByRole("button", { name: "Cast" }).click());
  await expect(cast.applied).toContainText("Wren works through her token of Isolde.");

  const held = "The Vancian Tradition";
  await usePower(wren, held, "Prepare a spell", { Spell: { label: "Enthrall" } }, "Hold it ready");
  const released = await usePower(wren, held, "Release", { "On whom": { label: "The Ferrywoman" } }, "Release");
  await expect(released.applied).toContainText("The Ferrywoman is helpless (Enthrall).");
  await wren.showTab("Play");
  await expect(wren.rows("In effect")).toContainText(["Shroud, on Isolde", "Enthrall, on The Ferrywoman"]);
});

test("a Wounded Daughter will not die, nor be caught without a fight", async ({ table }) => {
  const { gm, wren, hurtHer } = await wrenAs(table, { class: "Wounded Daughter", moves: ["Desperate Hope"] });
  const blow = await hurtHer(5, "fire");
  await blow.root.getByLabel("The piece of humanity").fill("mercy");
  await blow.choose("Give it up");
  await expect(await powerOf(wren, "Unstoppable Life")).toContainText("Given up: mercy");
  await expect(wren.hurt).toHaveCount(0);

  const net = await Card.postedBy(gm, async () => {
    await useTool(gm, "Give or ask");
    const window = gm.window("Give or ask");
    await window.getByRole("radio", { name: "Helpless" }).check();
    await window.getByRole("checkbox", { name: "Wren" }).check();
    await window.getByLabel("What happened").fill("a net");
    await window.getByRole("button", { name: "Make them helpless" }).click();
  });
  await net.seenBy(wren.seat).choose("Roll a move");
  await wren.seat.scriptDice(5, 5);
  const hope = await Card.postedBy(wren.seat, () => net.seenBy(wren.seat).choose("Escape Notice"));
  await hope.seenBy(gm).choose("She gets free");
  await expect(hope.applied).toContainText("Wren gets free (a net).");
});
