import { accessibilityFaults, COLOUR_RULES } from "../play/axe.ts";
import { tourAClass } from "../play/class-tour.ts";
import { hostileChanges } from "../play/host-styles.ts";
import { markedLanguageCheck } from "../play/language.ts";
import { Tour, tourWorld, type Inspect } from "../play/tour.ts";
import { expect, test, type Seat } from "../support/fixtures.ts";

test.use({ world: tourWorld });

const TOURS: Record<string, (gm: Seat, inspect: Inspect) => Promise<void>> = {
  "sheets, prompts and cards": (gm, inspect) => new Tour(gm, inspect).take(),
  "the builder and the Powers tab": tourAClass,
};

for (const [screens, tour] of Object.entries(TOURS)) {
  test(`${screens} are translated, meet WCAG AA in both themes, and ignore a hostile stylesheet @both`, async ({
    table,
  }) => {
    test.setTimeout(300_000);
    const gm = await table.seat("Gamemaster", { language: "xx" });
    const expectMarked = await markedLanguageCheck(gm);

    await tour(gm, async (screen, name) => {
      await expectMarked(screen, name);
      expect.soft(await accessibilityFaults(screen), `${name}, light`).toEqual([]);
      await gm.switchTheme();
      expect.soft(await accessibilityFaults(screen, COLOUR_RULES), `${name}, dark`).toEqual([]);
      await gm.switchTheme();
      // The preview's own styles are the same on both versions.
      if (table.version === 14) expect.soft(await hostileChanges(gm, screen), `${name}, hostile`).toEqual([]);
    });
  });
}
