import { manifest } from "./session.ts";

/** Foundry takes Tab and Space for the canvas, unless a field or a form's button has the focus. */
export function bindKeys(): void {
  window.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if ((key !== "Tab" && key !== " ") || !(target instanceof HTMLElement)) return;
    // The preview's own interface is spared, since it has no canvas to fall back on.
    const isSystems = target.closest(`.${manifest.id}`);
    const isField = target.isContentEditable || target.matches("input, select, textarea, form button");
    if (isSystems && !isField) event.preventDefault();
  });
}
