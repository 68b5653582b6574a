import { isElement } from "./controls.ts";

/** Reading a form's fields without `instanceof`, which fails in a window that has been detached from the main one. */

export function isNamedField(target: unknown): target is HTMLInputElement | HTMLSelectElement {
  return isElement(target) && target.matches("input[name], select[name]");
}

export function valueIn(field: Element): string {
  return "value" in field ? String(field.value) : "";
}

/** The nearest number that the field allows. */
export function numberIn(field: Element): number {
  const bound = (attribute: string, fallback: number): number => Number(field.getAttribute(attribute) ?? fallback);
  const typed = Number(valueIn(field));
  const stepped = field.matches('[step="any"]') ? typed : Math.round(typed);
  return Math.min(Math.max(stepped, bound("min", -Infinity)), bound("max", Infinity));
}

/** It is no longer her draft, so the next redraw shows what was really stored. */
export function markSent(field: Element): void {
  if (field.matches('input:not([type="checkbox"])')) field.setAttribute("value", valueIn(field));
}
