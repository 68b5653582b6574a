import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../support/fixtures.ts";
import { submit } from "./windows.ts";

/** The set-up's window, as a GM sees it. */
export class SetUp {
  readonly root: Locator;

  constructor(gm: Seat) {
    this.root = gm.window("Set up this world");
  }

  /** A game's card, a setting or an offer. */
  box(name: string): Locator {
    return this.root.getByRole("checkbox", { name });
  }

  list(name: string): Locator {
    return this.root.getByRole("combobox", { name });
  }

  finish(): Promise<void> {
    return submit(this.root, /Begin|Save/);
  }
}

export function guideOf(seat: Seat): Locator {
  return seat.window("How to play");
}

/** All that a screen could show or say, with whatever is folded away, in a list or in a tooltip. */
export async function wordingOf(screen: Locator): Promise<string> {
  await expect(screen).toBeVisible();
  return screen.evaluate((root) =>
    [root, ...root.querySelectorAll("*")]
      .flatMap((element) => [
        ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
        ...["aria-label", "aria-description", "placeholder", "data-tooltip-text"].map((name) =>
          element.getAttribute(name),
        ),
      ])
      .filter((text) => text?.trim())
      .join("\n"),
  );
}
