import type { Locator } from "@playwright/test";
import { Tour, tourWorld } from "../play/tour.ts";
import { expect, test } from "../support/fixtures.ts";

test.use({ world: tourWorld });

/** Each element's computed style as one string. Rich text is Foundry's to style, and so is left out. */
function stylesOf(screen: Locator): Promise<{ element: string; style: string }[]> {
  return screen.evaluate((root) => {
    for (const animation of root.getAnimations({ subtree: true })) animation.finish();
    return [root, ...root.querySelectorAll(":not(.primrose-prose *)")].map((element) => {
      const computed = getComputedStyle(element);
      return {
        element: [element.localName, ...element.classList].join("."),
        style: Array.from(computed, (name) => `${name}: ${computed.getPropertyValue(name)}`).join("\n"),
      };
    });
  });
}

test("a hostile stylesheet under ours changes no computed style on any screen", async ({ table }) => {
  test.slow();
  const gm = await table.seat("Gamemaster");

  await new Tour(gm, async (screen, name) => {
    await gm.page.evaluate(() => document.fonts.ready.then(() => undefined));
    const hostile = await stylesOf(screen);
    await gm.setHostileStyles(false);
    const plain = await stylesOf(screen);
    await gm.setHostileStyles(true);

    const changes = hostile.flatMap(({ element, style }, index) => {
      const expected = new Set(plain[index]?.style.split("\n"));
      const changed = style.split("\n").filter((line) => !expected.has(line));
      return changed.length ? [`${element} { ${changed.join("; ")} }`] : [];
    });
    expect.soft([...new Set(changes)], name).toEqual([]);
  }).take();
});
