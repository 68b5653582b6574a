import { AdventurerSheet } from "../play/adventurer-sheet.ts";
import { Card } from "../play/card.ts";
import { ChallengeWindow } from "../play/challenge.ts";
import { worldOf } from "../play/delvers.ts";
import { inspector } from "../play/inspect.ts";
import { adventurer, denizen, stack } from "../play/tarot.ts";
import { closeWindow, submit } from "../play/windows.ts";
import { expect, test } from "../support/fixtures.ts";

const fitted = (...slugs: string[]) => slugs.map((slug) => `tarot-augments/${slug}`);
const HERS = fitted(
  "bright-eyes",
  "boltagon-modulator",
  "drone-control-unit",
  "embedded-weapon",
  "hand-grenade",
  "speech-encryption",
  "sub-dermal-armor",
);
const HIS = fitted("brain-box", "biomonitor-beacon", "speech-encryption");
const LIMITED = { default: 1, userPlayerTwo000: 3 };

test.use({
  world: {
    ...worldOf(
      adventurer("Ysolde", "Player One", { resolve: { value: 2 } }, { itemsFromPacks: [...HERS, "tarot-gear/dagger"] }),
      { ...adventurer("Brannock", "Player Two", {}, { itemsFromPacks: HIS }), ownership: LIMITED },
      denizen("Ghoul", { health: { value: 3, max: 3 } }),
      { ...denizen("Wasp"), ownership: LIMITED },
    ),
    settings: { "primrose.games": ["tarot"], "primrose.augments": true, "primrose.quickBonds": true },
  },
});

test("a player is augmented, watches a teammate's signals, and fights", async ({ table }) => {
  const [gm, player] = await Promise.all([table.seat("Gamemaster"), table.seat("Player One")]);
  const inspect = await inspector(player);
  const sheet = await AdventurerSheet.open(player, "Ysolde");
  const totals = sheet.root.getByRole("definition");
  const row = (name: string) => sheet.rows("Installed").filter({ hasText: name });

  await sheet.button("Charge Bond with Brannock").click();
  await expect(sheet.points("Resolve")).toHaveCount(3);

  await test.step("installing, by drag and by keyboard, and fitting", async () => {
    await sheet.showTab("Augments");
    await expect(row("VSI")).toContainText("SWORDS Weapons Technologies");
    await (await player.entry("Compendia", "Extra Arm")).dragTo(totals.first());
    await sheet.button("Install an augment").press("Enter");
    const clinic = player.window("Install an augment");
    await inspect(clinic, "installing an augment");
    await clinic.getByRole("button", { name: /^Knowing Port/ }).press("Enter");

    await sheet.button("Chip Knowing Port").click();
    await player.window("Knowing Port").getByRole("textbox").fill("<b>Maritime</b> law");
    await submit(player.window("Knowing Port"), "Load the chip");
    await expect(row("Knowing Port")).toContainText("Holds <b>Maritime</b> law.");
    await sheet.button("Drone Drone Control Unit").click();
    const unit = player.window("Drone Control Unit");
    await unit.getByLabel("Or a denizen").selectOption({ label: "Wasp" });
    await inspect(unit, "linking a drone");
    await submit(unit, "Link it");
    await expect(row("Drone Control Unit")).toContainText("Linked to Wasp.");
    await sheet.button("Weapon Embedded Weapon").click();
    await submit(player.window("Embedded Weapon"), "Embed Dagger");
    await sheet.button("Slots Sub-dermal Armor").click();
    await submit(player.window("Sub-dermal Armor"), "Slots and notches: 3");
    await expect(totals).toHaveText(["3", "17", "+50%", "1 of 1", "1 of 1"]);
    await sheet.button("Remove Extra Arm").click();
    await expect(totals).toHaveText(["2", "17", "+0%", "1 of 1", "1 of 1"]);
    await Card.postedBy(player, () => sheet.button("Use VSI").click());
  });

  await test.step("two encrypt their talk for a scene", async () => {
    const offer = await Card.postedBy(gm, () => sheet.button("Use for 1 Resolve Speech Encryption").click());
    await offer.answerFor("Brannock", "Join in");
    await expect(row("Speech Encryption")).toContainText("Outsiders hear babble.");
    await expect(sheet.points("Resolve")).toHaveCount(2);
    await sheet.button("End the scene").click();
    await expect(row("Speech Encryption")).not.toContainText("Outsiders hear babble.");
    await expect(row("Speech Encryption").getByRole("button", { name: /^Remove/ })).toHaveCount(1);
  });

  await test.step("a teammate falls", async () => {
    await expect(sheet.rows("Signals from her teammates")).toContainText("Unhurt");
    await gm.run(`await game.actors.getName("Brannock").toggleStatusEffect("deathsDoor")`);
    await expect(sheet.rows("Signals from her teammates")).toContainText(/Death's Door.*Power left: 1 day/s);
    await gm.run(`await game.time.advance(5 * 3600)`);
    await expect(sheet.rows("Signals from her teammates")).toContainText("Power left: 19 hours");
    await inspect(sheet.root, "augments");
    await closeWindow(sheet.root);
    const glimpse = await player.openActor("Brannock");
    await expect(glimpse).toContainText(/Death's Door. Resolve 3.*Power left: 19 hours/s);
    await inspect(glimpse, "signals on a Limited sheet");
    await closeWindow(glimpse);
  });

  await test.step("she throws her hand, and has it replaced", async () => {
    const [dooms, hers] = [new ChallengeWindow(gm), new ChallengeWindow(player)];
    const roster = await ChallengeWindow.muster(gm, "Ghoul");
    await roster.getByRole("radiogroup", { name: "Wasp" }).getByLabel("Out").check();
    await stack(gm, "2 of Cups", "King of Wands", "Queen of Cups", "3 of Cups", "The Hermit");
    await submit(roster, "Deal the cards");
    await hers.play("2 of Cups", "Lay as Ysolde's Initiative");
    await dooms.play("The Hermit", "Lay as Ghoul's Initiative");
    await dooms.advance("Begin the count", "The turn of Ysolde.");
    await hers.play("King of Wands", "Detonate: Hand Grenade");
    await expect(dooms.fighter("Ghoul")).toContainText("H/D 2/");
    await closeWindow(hers.root);

    await AdventurerSheet.open(player, "Ysolde");
    await sheet.showTab("Augments");
    await expect(totals.first()).toHaveText("1");
    await sheet.button("Replace the hand").click();
    await expect(totals.first()).toHaveText("2");
  });
});
