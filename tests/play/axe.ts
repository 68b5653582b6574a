import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Locator } from "@playwright/test";
import type axeCore from "axe-core";
import { PAINTED } from "../support/browsers.ts";

declare const axe: typeof axeCore;

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** axe-core passes over text that has a texture or an ornament behind it, so it is shown the flat colours. */
const FLAT = `
  ${PAINTED}
  .primrose * { background-image: none !important; }
  .primrose *::before, .primrose *::after { display: none !important; }
  .primrose [type="radio"] { width: 0 !important; height: 0 !important; }
`;

const WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];

/** The rules whose verdict a theme can change. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

async function faults(element: Locator, runOnly: string[]): Promise<string[]> {
  const page = element.page();
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  return element.evaluate(
    async (root, { runOnly, flat }) => {
      const style = document.head.appendChild(Object.assign(document.createElement("style"), { textContent: flat }));
      const { violations } = await axe.run(root, { runOnly, selectors: false, resultTypes: ["violations"] });
      style.remove();
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
      );
    },
    { runOnly, flat: FLAT },
  );
}

export function colourFaults(element: Locator): Promise<string[]> {
  return faults(element, COLOUR_RULES);
}

/** What axe-core finds wrong inside an element, one line for each place. */
export function accessibilityFaults(element: Locator): Promise<string[]> {
  return faults(element, WCAG_AA);
}
