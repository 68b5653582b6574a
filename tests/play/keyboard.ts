import type { Locator } from "@playwright/test";
import { expect } from "../support/fixtures.ts";

const MOST_TABS = 150;

/** The key that leads from the focus towards a control, or nothing once it is there. */
function keyTowards(control: Element): string | undefined {
  const focused = document.activeElement;
  if (control === focused) return undefined;
  return focused.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
}

/** Tabs to a control, from wherever the focus is, and presses Enter on it. */
export async function pressByKeyboard(control: Locator): Promise<void> {
  const { keyboard } = control.page();
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    const key = await control.evaluate(keyTowards);
    if (!key) break;
    await keyboard.press(key);
  }
  await expect(control).toBeFocused();
  await expect(control, "The focus shows").not.toHaveCSS("outline-style", "none");
  await keyboard.press("Enter");
}

export async function expectFocusIn(area: Locator): Promise<void> {
  await expect(area.locator(":focus-visible"), "The focus outlasts the redraw").toHaveCount(1);
}
