import { tourAClass } from "../play/class-tour.ts";
import { inspector, type Inspect } from "../play/inspect.ts";
import { Tour, tourWorld } from "../play/tour.ts";
import { test, type Seat } from "../support/fixtures.ts";

test.use({ world: tourWorld });

const TOURS: Record<string, (gm: Seat, inspect: Inspect) => Promise<void>> = {
  "sheets, prompts and cards": (gm, inspect) => new Tour(gm, inspect).take(),
  "the builder and the Powers tab": tourAClass,
};

for (const [screens, tour] of Object.entries(TOURS)) {
  test(`${screens} are translated, meet WCAG AA in both themes, and ignore a hostile stylesheet`, async ({ table }) => {
    const gm = await table.seat("Gamemaster", { language: "xx" });
    await tour(gm, await inspector(gm));
  });
}
