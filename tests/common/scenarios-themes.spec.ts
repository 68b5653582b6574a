import type { Locator } from "@playwright/test";
import { colourFaults } from "../play/axe.ts";
import { Card } from "../play/card.ts";
import { everyTypeWorld, oneOfEveryType } from "../play/every-type.ts";
import { Sheet } from "../play/sheet.ts";
import { expect, test } from "../support/fixtures.ts";

test.use({ world: everyTypeWorld });

test("every type's sheet and editor, a dialog and a card have enough contrast in both themes @both", async ({
  table,
}) => {
  const gm = await table.seat("Gamemaster");
  const expectContrast = async (screen: Locator, name: string) => {
    expect.soft(await colourFaults(screen), name).toEqual([]);
    await gm.switchTheme();
    expect.soft(await colourFaults(screen), `${name}, other theme`).toEqual([]);
  };

  const sheet = gm.page.locator(".application .primrose-sheet");
  for (const [type, uuid] of Object.entries(await oneOfEveryType(gm))) {
    await gm.run(`await foundry.utils.fromUuidSync("${uuid}").sheet.render({ force: true })`);
    const notes = sheet.getByRole("tab", { name: "Notes" });
    if (await notes.count()) {
      await expectContrast(sheet, type);
      await notes.dispatchEvent("click");
      await expect(notes).toHaveAttribute("aria-selected", "true");
    }
    await sheet.locator("prose-mirror button:visible").evaluateAll((toggles) => toggles[0]?.click());
    await expectContrast(sheet, `${type}, with its editor`);
    await gm.closeWindows();
  }

  const witch = await Sheet.open(gm, "Witch 1");
  await witch.showTab("Play");
  const card = await Card.postedBy(gm, () => witch.rollButton("Steal").click());
  await expectContrast(card.root, "a card");
  await witch.button("5 Hurt: Broken").click();
  await expectContrast(gm.dialog, "a dialog");
});
