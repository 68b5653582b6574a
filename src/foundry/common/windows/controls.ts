import { inBackground } from "../words.ts";

const busy = new WeakSet<Element>();

/** Runs a control's work once however it is hammered, and shows at once that the click was heard. */
export function whileBusy(event: Event, control: HTMLElement, work: () => Promise<unknown>): void {
  const isRepeatClick = "detail" in event && Number(event.detail) > 1;
  if (isRepeatClick || busy.has(control)) return;
  busy.add(control);
  control.setAttribute("aria-busy", "true");
  inBackground(
    work().finally(() => {
      busy.delete(control);
      control.removeAttribute("aria-busy");
    }),
  );
}

export type Handler<App> = (this: App, event: PointerEvent, control: HTMLElement) => void;

/** An entry for a window's `actions`, which runs its work `whileBusy`. */
export function pressed<App>(work: (control: HTMLElement, app: App) => Promise<unknown>): Handler<App> {
  return function (event, control) {
    whileBusy(event, control, () => work(control, this));
  };
}

export function pressedEach<App>(
  works: Record<string, (control: HTMLElement, app: App) => Promise<unknown>>,
): Record<string, Handler<App>> {
  return Object.fromEntries(Object.entries(works).map(([name, work]) => [name, pressed(work)]));
}

/** For a button that is a switch. */
export function isPressed(control: HTMLElement): boolean {
  return control.getAttribute("aria-pressed") === "true";
}

export function isElement(target: unknown): target is HTMLElement {
  return typeof target === "object" && !!target && "closest" in target;
}

/** The nearest `data-` value of that name, on the control or on the row that it sits in. */
export function dataOf(control: HTMLElement, name: string): string {
  return control.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? "";
}

/** Foundry disables every button on a read-only sheet, so what observers may use is a link, and needs the keyboard. */
export function activateLinksByKey(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if ((key !== "Enter" && key !== " ") || !isElement(target) || !target.matches("[data-action][tabindex]")) return;
    event.preventDefault();
    event.stopPropagation();
    target.click();
  });
}
