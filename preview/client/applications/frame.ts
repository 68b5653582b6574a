/** The window around an application: its header, its place on the screen, and dragging it about. */
import { html, nothing, render } from "lit-html";
import { coreText, label } from "../core/i18n.ts";
import type { ApplicationOptions, HeaderControl, Position } from "./options.ts";

/** A new window opens clear of the sidebar, the chat log and the strip at the top. */
const CLEAR = { left: 256, right: 280, top: 44, bottom: 8 };
const KEYBOARD_STEPS: Partial<Record<string, [x: number, y: number]>> = {
  ArrowLeft: [-20, 0],
  ArrowRight: [20, 0],
  ArrowUp: [0, -20],
  ArrowDown: [0, 20],
};

let topmost = 100;

export function raise(element: HTMLElement): void {
  if (element.style.zIndex !== String(topmost)) element.style.zIndex = String(++topmost);
}

export class Frame {
  readonly header = Object.assign(document.createElement("header"), { className: "window-header" });
  readonly content: HTMLElement;
  readonly #element: HTMLElement;
  readonly #icon: string;
  readonly #move: (position: Position) => void;

  constructor(element: HTMLElement, options: ApplicationOptions["window"], move: (position: Position) => void) {
    this.#element = element;
    this.#icon = options.icon;
    this.#move = move;
    this.content = document.createElement(options.contentTag);
    this.content.classList.add("window-content", ...options.contentClasses);
    element.append(this.header, this.content);
    element.tabIndex = -1;
    element.addEventListener("pointerdown", () => raise(element), { capture: true });

    this.#onDrag(this.header, (from, x, y) => ({ left: from.left + x, top: from.top + y }));
    if (options.resizable) {
      const handle = Object.assign(document.createElement("div"), { className: "window-resize-handle" });
      this.#onDrag(element.appendChild(handle), (from, x, y) => ({ width: from.width + x, height: from.height + y }));
    }
    element.addEventListener("keydown", (event) => this.#moveByKey(event));
  }

  drawHeader(title: string, controls: HeaderControl[]): void {
    this.#element.ariaLabel = title;
    const button = ({ action, label: text, icon = "fa-solid fa-circle" }: HeaderControl): unknown =>
      html`<button
        type="button"
        class="header-control icon ${icon}"
        data-action=${action}
        data-tooltip-text=${label(text)}
        aria-label=${label(text)}
      ></button>`;
    const close = { action: "close", label: coreText("Close Window"), icon: "fa-solid fa-xmark" };
    render(
      html`${this.#icon ? html`<i class="window-icon ${this.#icon}" aria-hidden="true"></i>` : nothing}
        <h1 class="window-title">${title}</h1>
        ${[...controls, close].map(button)}`,
      this.header,
    );
  }

  #onDrag(handle: HTMLElement, positionAt: (from: DOMRect, x: number, y: number) => Position): void {
    handle.addEventListener("pointerdown", (start) => {
      if (start.button !== 0 || (start.target as Element).closest("button")) return;
      const from = this.#element.getBoundingClientRect();
      const follow = ({ clientX, clientY }: PointerEvent): void =>
        this.#move(positionAt(from, clientX - start.clientX, clientY - start.clientY));
      handle.setPointerCapture(start.pointerId);
      handle.addEventListener("pointermove", follow);
      handle.addEventListener("lostpointercapture", () => handle.removeEventListener("pointermove", follow), {
        once: true,
      });
    });
  }

  #moveByKey(event: KeyboardEvent): void {
    const step = KEYBOARD_STEPS[event.key];
    if (!step || (event.target !== this.#element && !this.header.contains(event.target as Node))) return;
    const { left, top } = this.#element.getBoundingClientRect();
    this.#move({ left: left + step[0], top: top + step[1] });
    event.preventDefault();
  }
}

/** Sizes and places `element`, keeping it on the screen. Returns the position that it really got. */
export function place(element: HTMLElement, { width = "auto", height = "auto", ...wanted }: Position): Position {
  element.style.width = width === "auto" ? "" : `${width}px`;
  element.style.height = height === "auto" ? "" : `${height}px`;
  const [spareX, spareY] = [innerWidth - element.offsetWidth, innerHeight - element.offsetHeight];
  const within = (value: number, spare: number): number => Math.round(Math.max(0, Math.min(value, spare)));
  const left = within(wanted.left ?? (spareX + CLEAR.left - CLEAR.right) / 2, spareX);
  const top = within(wanted.top ?? Math.max(CLEAR.top, (spareY - CLEAR.bottom) / 2), spareY);
  Object.assign(element.style, { left: `${left}px`, top: `${top}px` });
  return { left, top, width, height };
}
