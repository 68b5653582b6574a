import type { Browser, Page } from "@playwright/test";
import { layHostileStyles } from "./hostile.ts";

export const VIEWPORT = { width: 1366, height: 768 };

/** Undoes `leaveUnpainted`, for a screenshot or a check of colours. */
export const PAINTED = "html { opacity: 1 !important; }";

/** A clear page is laid out and clicked as any other, and Chromium skips drawing it: a sixth of a test's work. */
function leaveUnpainted(): void {
  addEventListener("DOMContentLoaded", () => (document.documentElement.style.opacity = "0"));
}

/**
 * Lends out tabs, each in a browser of its own, and takes them back for the worker's next test.
 * A tab that returns to the same address keeps its process and its compiled scripts, which are most of a seat's cost.
 */
export class Browsers {
  /** Where the worker's last server listened. */
  port = 0;
  readonly #browser: Browser;
  readonly #idle: Page[] = [];

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  async lend(): Promise<Page> {
    const idle = this.#idle.pop();
    if (idle) return idle;
    const context = await this.#browser.newContext({ viewport: VIEWPORT });
    await layHostileStyles(context);
    if (process.env.UNPAINTED && !process.env.SCREENSHOTS) await context.addInitScript(leaveUnpainted);
    return context.newPage();
  }

  /** Call it while the server is up. `first` is the tab that was lent, which may have been closed since. */
  async takeBack(first: Page, blankAddress: string): Promise<void> {
    const [page, ...others] = first.context().pages();
    if (!page) return first.context().close();
    await Promise.all(others.map((other) => other.close()));
    await page.removeAllListeners(undefined, { behavior: "ignoreErrors" });
    await page.goto(blankAddress);
    await page.evaluate("localStorage.clear(); sessionStorage.clear()");
    await page.emulateMedia({ reducedMotion: null });
    await page.setViewportSize(VIEWPORT);
    await page.mouse.move(0, 0);
    this.#idle.push(page);
  }
}
