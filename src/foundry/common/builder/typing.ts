import { isElement } from "../windows/controls.ts";
import { isNamedField } from "../windows/field-values.ts";
import { inBackground } from "../words.ts";
import type { BuilderDraft } from "./draft.ts";

/** Only the field that changed is read: the others may be showing a draft that is one redraw old. */
function recordInput({ target }: Event, draft: BuilderDraft): void {
  if (!isNamedField(target)) return;
  const { name, value } = target;
  const others = target.type === "checkbox" ? draft.values(name).filter((other) => other !== value) : [];
  draft.set(name, target.matches('[type="checkbox"]:not(:checked)') ? others : [...others, value]);
}

/** Enter goes on to the next field, where in most forms it would finish. */
function enterMovesOn(event: KeyboardEvent, root: HTMLElement): void {
  const { key, isComposing, target } = event;
  if (key !== "Enter" || isComposing || !isNamedField(target) || !target.matches("input")) return;
  event.preventDefault();
  const stops = [...root.querySelectorAll<HTMLElement>('input:enabled, [data-action="finish"]:enabled')];
  stops
    .slice(stops.indexOf(target) + 1)
    .find((stop) => stop.getAttribute("name") !== target.name)
    ?.focus();
}

function focusFirstEmpty(root: HTMLElement): void {
  const fields = [...root.querySelectorAll<HTMLInputElement>('input[type="text"][required]')];
  fields.find(({ value }) => !value.trim())?.focus();
}

/** A roll's button goes with the roll, so the focus moves on to what it opened, unless she is already elsewhere. */
export function focusAfter(root: HTMLElement, roll: string): void {
  if (isNamedField(root.ownerDocument.activeElement)) return;
  const fields = [...root.querySelectorAll<HTMLInputElement>(`[data-after="${roll}"] input:enabled`)];
  const next = fields.find(({ checked }) => checked) ?? fields[0];
  (next ?? root.querySelector<HTMLElement>('[data-action="finish"]'))?.focus();
}

/** Keeps the draft in step with the form, and the focus where she will type next. */
export function followTyping(root: HTMLElement, draft: BuilderDraft, redraw: () => Promise<unknown>): void {
  // Arrow keys also choose a radio button, and must be left to go on through its group.
  let leadsOn = false;
  root.addEventListener("pointerdown", ({ target }) => {
    leadsOn = isElement(target) && !!target.closest("[data-then]");
  });
  root.addEventListener("keydown", (event) => {
    leadsOn = false;
    enterMovesOn(event, root);
  });
  const onInput = async (event: Event): Promise<void> => {
    const movesFocus = leadsOn;
    leadsOn = false;
    recordInput(event, draft);
    await redraw();
    if (movesFocus) focusFirstEmpty(root);
  };
  root.addEventListener("input", (event) => {
    inBackground(onInput(event));
  });
}
