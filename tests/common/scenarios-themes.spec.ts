import { accessibilityFaults } from "../play/axe.ts";
import { Tour, tourWorld } from "../play/tour.ts";
import { expect, test } from "../support/fixtures.ts";

test.use({ world: tourWorld });

for (const theme of ["light", "dark"] as const) {
  test(`in the ${theme} theme, every screen meets WCAG AA, contrast included @both`, async ({ table }) => {
    test.slow();
    const gm = await table.seat("Gamemaster", { theme });
    await new Tour(gm, async (screen, name) => {
      expect.soft(await accessibilityFaults(screen), name).toEqual([]);
    }).take();
  });
}
