import morphdom from "morphdom";
import { focusTrail, restoreFocus } from "./focus.ts";
import { uniqueKeys } from "./morph-keys.ts";

/**
 * Redraws by patching what is on screen, so that typing, focus, scrolling, open folds and a half-made click all survive.
 * Tag names stand in for `instanceof`, which fails in a window that has been detached from the main one.
 */

function is<Tag extends keyof HTMLElementTagNameMap>(
  element: Element,
  tag: Tag,
): element is HTMLElementTagNameMap[Tag] {
  return element.localName === tag;
}

export function isEditorOpen(element: Element): boolean {
  return element.querySelector('prose-mirror[open], [contenteditable="true"]') !== null;
}

/** A field marked `data-saved` shows the document's value unless she is in the middle of it. Any other is her draft. */
function carryInput(shown: HTMLInputElement, next: HTMLInputElement): void {
  const isChanged = shown.value !== shown.defaultValue || shown.checked !== shown.defaultChecked;
  const isHers = !("saved" in shown.dataset) || (shown.matches(":focus") && shown.type !== "checkbox");
  if (!isChanged || !isHers) return;
  next.value = shown.value;
  next.checked = shown.checked;
}

function carrySelection(shown: HTMLSelectElement, next: HTMLSelectElement): void {
  const options = [...next.options];
  if ("saved" in shown.dataset || !options.some(({ value }) => value === shown.value)) return;
  for (const option of options) option.toggleAttribute("selected", option.value === shown.value);
}

function shouldPatch(shown: HTMLElement, next: HTMLElement): boolean {
  // Foundry's editor builds its own insides, so its wrapper is swapped whole, and never while it is open.
  if (shown.hasAttribute("data-source")) {
    if (shown.dataset.source !== next.dataset.source && !isEditorOpen(shown)) shown.replaceWith(next);
    return false;
  }
  // Patching a text area rewrites its default too, after which her typing could not be told from it.
  if (is(shown, "textarea") && shown.value !== shown.defaultValue) return false;
  if (is(shown, "input") && is(next, "input")) carryInput(shown, next);
  if (is(shown, "select") && is(next, "select")) carrySelection(shown, next);
  if (is(shown, "details") && is(next, "details")) next.open = shown.open;
  if (shown.hasAttribute("aria-busy")) next.setAttribute("aria-busy", "true");
  // A field's value is no part of its markup, so equal markup proves nothing where there is one.
  return !shown.isEqualNode(next) || shown.matches(":is(input, select, option), :has(input, select)");
}

export function morph(shown: HTMLElement, next: HTMLElement): void {
  const trail = focusTrail(shown);
  const keys = uniqueKeys(shown, next);
  morphdom(shown, next, {
    childrenOnly: false,
    getNodeKey: (node) => keys.get(node),
    onBeforeElUpdated: shouldPatch,
  });
  restoreFocus(trail);
}

/** Patches the parts that are on screen already, and returns the rest for Foundry to insert. */
export function morphParts(
  drawn: Record<string, HTMLElement>,
  content: HTMLElement,
  shown: Record<string, HTMLElement>,
): Record<string, HTMLElement> {
  const fresh = Object.entries(drawn).filter(([id, next]) => {
    const part = shown[id];
    if (!part || !content.contains(part)) return true;
    morph(part, next);
    return false;
  });
  return Object.fromEntries(fresh);
}
