import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../support/fixtures.ts";
import { accessibilityFaults, colourFaults } from "./axe.ts";
import { hostileChanges } from "./host-styles.ts";
import { expectTranslated } from "./language.ts";

/** `pasted` is any text of the user's that the screen shows before the world holds it. */
export type Inspect = (screen: Locator, name: string, pasted?: string[]) => Promise<void>;

const softly = expect.configure({ soft: true });

/** With `SCREENSHOTS` set to a folder, every inspected screen is saved there for a person to look at. */
async function photograph(screen: Locator, name: string): Promise<void> {
  const folder = process.env.SCREENSHOTS;
  if (folder) await screen.screenshot({ path: `${folder}/${name.replace(/\W+/g, "-")}.png` });
}

/**
 * Checks that a screen meets WCAG AA in both themes, ignores a hostile stylesheet, and has every label translated.
 * It does nothing on 13, where Primrose draws the same markup under the same styles.
 */
export async function inspector(seat: Seat): Promise<Inspect> {
  const generation = await seat.run<number>(`return game.release.generation`);

  return async (screen, name, pasted) => {
    if (generation === 13) return;
    await expect(screen, name).toBeVisible();
    await photograph(screen, name);
    await expectTranslated(seat, screen, name, pasted);
    expect.soft(await accessibilityFaults(screen), name).toEqual([]);
    // A redraw between the two readings passes for a change. One that the stylesheet makes is there every time.
    await softly.poll(() => hostileChanges(seat, screen), `${name}, hostile`).toEqual([]);
    // The chat log stays light, so a card has only the one look.
    if (await screen.evaluate((root) => !!root.closest("[data-message-id]"))) return;
    await seat.switchTheme();
    await photograph(screen, `${name} dark`);
    expect.soft(await colourFaults(screen), `${name}, other theme`).toEqual([]);
    await seat.switchTheme();
  };
}
