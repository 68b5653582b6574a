import { readFileSync } from "node:fs";
import type { BrowserContext, Page } from "@playwright/test";

const RULES = readFileSync(new URL("hostile.css", import.meta.url), "utf8");

/** Adopted sheets come after a page's own, so the page has fixed the order of the layers by then. */
export async function layHostileStyles(context: BrowserContext): Promise<void> {
  await context.addInitScript((rules) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(rules);
    document.adoptedStyleSheets = [sheet];
  }, RULES);
}

export async function switchHostileStyles(page: Page, on: boolean): Promise<void> {
  await page.evaluate((disabled) => {
    for (const sheet of document.adoptedStyleSheets) sheet.disabled = disabled;
  }, !on);
}
