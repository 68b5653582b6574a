import { Builder, offerIn } from "../play/builder.ts";
import { Card } from "../play/card.ts";
import { inspector } from "../play/inspect.ts";
import { Sheet } from "../play/sheet.ts";
import { closeWindow, submit } from "../play/windows.ts";
import { stored } from "../play/worlds.ts";
import { demoWorld, expect, test } from "../support/fixtures.ts";

const blank = {
  _id: "actorBlank000000",
  name: "Nobody yet",
  type: "bitch",
  ownership: { default: 0, userPlayerOne000: 3 },
  system: { experience: 20 },
  itemsFromPacks: ["basic-moves"],
};

test.use({ world: { ...demoWorld, actors: [...demoWorld.actors, blank] } });

test("with no GM, a player builds on her empty sheet, then takes Advances up to their limits", async ({ table }) => {
  const player = await table.seat("Player One");
  const inspect = await inspector(player);
  const empty = await Sheet.open(player, "Nobody yet");
  const builder = await Builder.open(player, empty.button("Build her"));
  await expect(builder.name).toHaveValue("Nobody yet");
  await builder.choose({ name: "Thessaly", class: "Amazon", raise: "Soft", moves: ["Endurance", "Poison"] });
  const sheet = await builder.finish();
  await expect(sheet.rollButton("Poison")).toContainText("+1");

  const [advances, spells] = [player.window("Take an Advance"), player.window("Choose her spells")];
  const openAdvances = async (role: string) => {
    await sheet.button("Advance").click();
    await advances.locator("summary").getByText(role, { exact: true }).click();
  };
  await openAdvances("Witch");
  await expect(offerIn(advances, "Poison")).toContainText("Locked: she has it already.");
  await expect(offerIn(advances, "Magical Research")).toContainText("Locked: it does nothing without Witchcraft.");
  await expect(advances.getByRole("button", { name: "Take Magical Research" })).toBeDisabled();
  await inspect(advances, "locked Advances");
  await submit(advances, "Take Witchcraft");

  await spells.waitFor();
  await closeWindow(spells);
  const powers = await sheet.showTab("Powers");
  const known = powers.getByRole("button", { name: /^Cast / });
  await powers.locator('[data-action="chooseSpells"]').click();
  for (const name of ["Glamour", "Shroud", "Transform"]) await spells.getByRole("checkbox", { name }).check();
  await expect(spells.getByRole("checkbox", { name: "Enthrall" })).toBeDisabled();
  await inspect(spells, "choosing her spells");
  await submit(spells, "Learn them");
  await expect(known).toHaveCount(3);

  await openAdvances("Witch");
  const repertoire = await Card.postedBy(player, () => submit(advances, "Take Expanded Repertoire"));
  await expect(known).toHaveCount(7);

  await openAdvances("Banshee");
  await expect(offerIn(advances, "Burn")).toContainText("she has used both Advances for any class");
  await submit(advances, "Take Military Training");
  await expect
    .poll(() => stored(table, "Thessaly"))
    .toMatchObject({
      system: {
        advances: [
          { kind: "anyMove", move: "Witchcraft" },
          { kind: "anyMove", move: "Expanded Repertoire" },
          { kind: "ownMove", move: "Military Training" },
        ],
      },
    });

  await repertoire.choose("Undo all");
  await expect(known).toHaveCount(3);
});
