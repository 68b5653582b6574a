import { isElement } from "../windows/controls.ts";
import type { BuilderDraft } from "./draft.ts";

function isField(target: unknown): target is HTMLInputElement | HTMLSelectElement {
  return isElement(target) && target.matches("input[name], select[name]");
}

/** Only the field that changed is read: the others may be showing a draft that is one redraw old. */
export function recordInput({ target }: Event, draft: BuilderDraft): void {
  if (!isField(target)) return;
  const { name, value } = target;
  const others = target.type === "checkbox" ? draft.values(name).filter((other) => other !== value) : [];
  draft.set(name, target.matches('[type="checkbox"]:not(:checked)') ? others : [...others, value]);
}

/** Enter goes on to the next field, where in most forms it would finish. */
export function enterMovesOn(event: KeyboardEvent, root: HTMLElement): void {
  const { key, isComposing, target } = event;
  if (key !== "Enter" || isComposing || !isField(target) || !target.matches("input")) return;
  event.preventDefault();
  const stops = [...root.querySelectorAll<HTMLElement>('input:enabled, [data-action="finish"]:enabled')];
  stops
    .slice(stops.indexOf(target) + 1)
    .find((stop) => stop.getAttribute("name") !== target.name)
    ?.focus();
}

export function focusFirstEmpty(root: HTMLElement): void {
  const fields = [...root.querySelectorAll<HTMLInputElement>('input[type="text"][required]')];
  fields.find(({ value }) => !value.trim())?.focus();
}

/** Arrow keys also click a radio button, and must be left to go on through its group. */
export function leadsOn({ detail, target }: MouseEvent): boolean {
  return detail > 0 && isElement(target) && !!target.closest("[data-then]");
}
