import type { Locator } from "@playwright/test";
import type { Seat } from "../support/fixtures.ts";

/** Each element's computed style. Rich text is Foundry's to style, and so is left out. */
async function stylesIn(root: Element) {
  await document.fonts.ready;
  for (const animation of root.getAnimations({ subtree: true })) {
    if (animation.effect?.getComputedTiming().endTime === Infinity) animation.cancel();
    else animation.finish();
  }
  // Only what the hostile rules set can differ, and reading every property takes several times as long.
  const declared = (rule: CSSRule): string[] => [
    ...(rule.style ?? []),
    ...[...(rule.cssRules ?? [])].flatMap(declared),
  ];
  const names = [...new Set(document.adoptedStyleSheets.flatMap(declared))];
  if (!names.includes("text-shadow")) throw new Error("The hostile stylesheet is not on this page");
  // Chromium does not reliably lay out what a closed fold hides, and may give it no width.
  const folded = "details:not([open]) > :not(summary)";
  return [root, ...root.querySelectorAll(`:not(.primrose-prose *, ${folded}, ${folded} *)`)].map((element) => {
    const computed = getComputedStyle(element);
    return {
      element: [element.localName, ...element.classList].join("."),
      style: names.map((name) => `${name}: ${computed.getPropertyValue(name)}`),
    };
  });
}

/** What the hostile stylesheet changes on a screen. The styles stay in the page, since they run to megabytes. */
export async function hostileChanges(seat: Seat, screen: Locator): Promise<string[]> {
  const hostile = await screen.evaluateHandle(stylesIn);
  await seat.setHostileStyles(false);
  const plain = await screen.evaluateHandle(stylesIn);
  await seat.setHostileStyles(true);

  const changes = await hostile.evaluate(
    (hostile, plain) =>
      hostile.flatMap(({ element, style }, index) => {
        const changed = style.filter((line, place) => line !== plain[index]?.style[place]);
        return changed.length ? [`${element} { ${changed.join("; ")} }`] : [];
      }),
    plain,
  );
  await Promise.all([hostile.dispose(), plain.dispose()]);
  return [...new Set(changes)];
}
