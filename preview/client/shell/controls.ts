/** Small parts that the panels share. */
import { html, render, type TemplateResult } from "lit-html";
import type { Plain } from "../../data/objects.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { escapeHTML } from "../core/html.ts";
import type { Document } from "../documents/document.ts";

export function iconButton(icon: string, label: string, onClick: () => unknown): TemplateResult {
  return html`<button
    type="button"
    class="icon fa-solid fa-${icon}"
    aria-label=${label}
    data-tooltip-text=${label}
    @click=${onClick}
  ></button>`;
}

export function portrait(src: string | null | undefined): TemplateResult {
  return html`<img class="portrait" src=${src ?? "icons/svg/item-bag.svg"} alt="" draggable="false" />`;
}

export function openSheet(document: Document | null | undefined): void {
  void document?.sheet.render({ force: true });
}

export function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

export async function confirm(title: string, question: string): Promise<boolean> {
  const content = `<p>${escapeHTML(question)}</p>`;
  return (await DialogV2.confirm({ classes: ["preview-own"], window: { title }, content })) === true;
}

/** Resolves to the values of the named controls in `fields`, or to `null` if the dialog is dismissed. */
export async function ask(title: string, fields: unknown): Promise<Plain | null> {
  const content = document.createElement("div");
  render(fields, content);
  return (await DialogV2.input({ classes: ["preview-own"], window: { title }, content })) as Plain | null;
}
