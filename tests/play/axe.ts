import type { Locator } from "@playwright/test";
import axeCore from "axe-core";

declare const axe: typeof axeCore;

/** What axe-core finds wrong inside an element, one line for each place. */
export async function accessibilityFaults(element: Locator): Promise<string[]> {
  const page = element.page();
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeCore.source);
  return element.evaluate(async (root) => {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];
    const { violations } = await axe.run(root, { runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
    );
  });
}
