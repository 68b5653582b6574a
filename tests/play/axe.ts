import type { Locator } from "@playwright/test";
import axeCore from "axe-core";

declare const axe: typeof axeCore;

/** axe-core passes over text that has a texture or an ornament behind it, so it is shown the flat colours. */
const FLAT = `
  .primrose * { background-image: none !important; }
  .primrose *::before, .primrose *::after, .primrose [type="radio"] { display: none !important; }
`;

const WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];

/** The rules whose verdict a theme can change. They are also the slow ones. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

async function faults(element: Locator, options: axeCore.RunOptions, styles = ""): Promise<string[]> {
  const page = element.page();
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeCore.source);
  return element.evaluate(
    async (root, { options, styles }) => {
      const style = Object.assign(document.createElement("style"), { textContent: styles });
      if (styles) document.head.append(style);
      const { violations } = await axe.run(root, { ...options, selectors: false, resultTypes: ["violations"] });
      style.remove();
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
      );
    },
    { options, styles },
  );
}

export function colourFaults(element: Locator): Promise<string[]> {
  return faults(element, { runOnly: COLOUR_RULES }, FLAT);
}

/** What axe-core finds wrong inside an element, one line for each place. */
export async function accessibilityFaults(element: Locator): Promise<string[]> {
  const rules = Object.fromEntries(COLOUR_RULES.map((rule) => [rule, { enabled: false }]));
  return [...(await faults(element, { runOnly: WCAG_AA, rules })), ...(await colourFaults(element))];
}
