import { dataOf, isElement } from "../../common/windows/controls.ts";

function trace(root: HTMLElement, target: EventTarget | null): void {
  const uuid = isElement(target) ? dataOf(target, "person") : "";
  root.querySelector(".primrose-web__stage")?.toggleAttribute("data-tracing", uuid !== "");
  for (const part of root.querySelectorAll("[data-ends]")) {
    const ends = part.getAttribute("data-ends")?.split(" ") ?? [];
    part.toggleAttribute("data-traced", ends.includes(uuid));
  }
}

/** Picks out the threads of whoever is under the pointer or has the focus. It needs no redraw, so it keeps up. */
export function traceThreads(root: HTMLElement): void {
  for (const type of ["pointerover", "focusin"] as const) {
    root.addEventListener(type, ({ target }) => {
      trace(root, target);
    });
  }
  for (const type of ["pointerleave", "focusout"] as const) {
    root.addEventListener(type, () => {
      trace(root, null);
    });
  }
}
