import { cleanHTML } from "../core/html.ts";
import { label } from "../core/i18n.ts";

const DELAY_MS = 300;
const GAP = 6;

/** Shows `data-tooltip-text` as text, and `data-tooltip` localised and as HTML. Like Foundry, only on hover. */
export function installTooltips(): void {
  const tooltip = Object.assign(document.createElement("aside"), { id: "tooltip", role: "tooltip", popover: "manual" });
  document.body.append(tooltip);
  let timer: number | undefined;

  const hide = (): void => {
    clearTimeout(timer);
    tooltip.hidePopover();
  };
  document.addEventListener("pointerdown", hide);
  document.addEventListener("pointerover", ({ target }) => {
    hide();
    const anchor = (target as Element).closest<HTMLElement>("[data-tooltip], [data-tooltip-text]");
    if (anchor) timer = window.setTimeout(() => show(tooltip, anchor), DELAY_MS);
  });
}

function show(tooltip: HTMLElement, anchor: HTMLElement): void {
  const { tooltip: markup, tooltipText } = anchor.dataset;
  if (markup && !tooltipText) tooltip.innerHTML = cleanHTML(label(markup), "a tooltip");
  else tooltip.textContent = tooltipText ?? anchor.ariaLabel;
  if (!anchor.isConnected || !tooltip.textContent) return;

  tooltip.showPopover();
  const { left, width, top, bottom } = anchor.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = tooltip;
  const centred = left + (width - offsetWidth) / 2;
  tooltip.style.left = `${Math.max(GAP, Math.min(centred, innerWidth - offsetWidth - GAP))}px`;
  tooltip.style.top = `${bottom + GAP + offsetHeight < innerHeight ? bottom + GAP : top - GAP - offsetHeight}px`;
}
