import type { Locator } from "@playwright/test";
import axeCore from "axe-core";

declare const axe: typeof axeCore;

/** axe-core passes over text that has a texture or an ornament behind it, so it is shown the flat colours too. */
const FLAT = `
  .primrose * { background-image: none !important; }
  .primrose *::before, .primrose *::after, .primrose [type="radio"] { display: none !important; }
`;

function faults(element: Locator, runOnly: string[]): Promise<string[]> {
  return element.evaluate(async (root, runOnly) => {
    const { violations } = await axe.run(root, { runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
    );
  }, runOnly);
}

const WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];

/** The rules whose verdict a theme can change. */
export const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** What axe-core finds wrong inside an element, one line for each place. */
export async function accessibilityFaults(element: Locator, rules = WCAG_AA): Promise<string[]> {
  const page = element.page();
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeCore.source);
  const asDrawn = await faults(element, rules);

  const flat = await page.addStyleTag({ content: FLAT });
  const flattened = await faults(element, ["color-contrast"]);
  await flat.evaluate((style: Element) => style.remove());
  return [...new Set([...asDrawn, ...flattened])];
}
