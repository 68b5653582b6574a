import { isElement } from "./controls.ts";

const OURS = ".primrose, .primrose-call";

/** Foundry binds Tab to the next token and Space to its pause, even while a link or a button may have the focus. */
export function keepKeysFromFoundry(): void {
  document.body.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if ((key === "Tab" || key === " ") && isElement(target) && target.closest(OURS)) event.stopPropagation();
  });
}
