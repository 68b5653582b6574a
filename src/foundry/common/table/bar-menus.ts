import { dataOf, isElement } from "../windows/controls.ts";

/** Ways to save room, mildest first: minor tools as glyphs, a menu for each game, and at last a second row. */
const FITS = ["", "glyphs", "menus", "glyphs menus", "glyphs menus rows"];

/** It is measured, since the screen and the language both decide what fits. */
export function fitBar(frame: HTMLElement): void {
  const row = frame.querySelector(".primrose-bar__tools");
  for (const fit of FITS) {
    frame.dataset.fit = fit;
    if (!row || row.scrollWidth <= row.clientWidth) return;
  }
}

function gameAt(target: unknown): string {
  return isElement(target) ? dataOf(target, "game") : "";
}

/** A game's menu opens under the mouse, so that its tools are still one click away, and by key or touch. */
export class BarMenus {
  #frame: HTMLElement | undefined;
  #open = "";

  follow(frame: HTMLElement): void {
    this.#frame = frame;
    frame.addEventListener("pointermove", ({ pointerType, target }) => {
      if (pointerType === "mouse") this.#show(gameAt(target));
    });
    frame.addEventListener("pointerleave", ({ pointerType }) => {
      if (pointerType === "mouse") this.close();
    });
    frame.addEventListener("click", (event) => {
      if (!isElement(event.target) || !event.target.closest(".primrose-bar__game")) return;
      // The mouse opened it on the way in, and its click must not shut it again.
      const isMouse = "pointerType" in event && event.pointerType === "mouse";
      const id = gameAt(event.target);
      this.#show(id === this.#open && !isMouse ? "" : id);
    });
    frame.addEventListener("focusout", ({ target, relatedTarget }) => {
      if (gameAt(target) === this.#open && gameAt(relatedTarget) !== this.#open) this.#show("");
    });
    frame.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.#open) return;
      // Foundry would close every window.
      event.stopPropagation();
      this.close();
    });
  }

  close(): void {
    const heading = this.#headings().find((each) => gameAt(each) === this.#open);
    if (heading?.parentElement?.matches(":focus-within")) heading.focus();
    this.#show("");
  }

  /** A redraw shuts every menu, so this follows each. */
  draw(): void {
    for (const heading of this.#headings()) heading.ariaExpanded = String(gameAt(heading) === this.#open);
  }

  #headings(): HTMLElement[] {
    return [...(this.#frame?.querySelectorAll<HTMLElement>(".primrose-bar__game") ?? [])];
  }

  #show(id: string): void {
    if (id === this.#open) return;
    this.#open = id;
    this.draw();
  }
}
