import { isElement } from "./controls.ts";
import { markSent, numberIn, valueIn } from "./field-values.ts";
import { isEditorOpen } from "./morph.ts";

/** Foundry submits every field when one changes, which would write a stale value over someone else's edit. */
export function changedField(event: Event | null, everything: Record<string, unknown>): object | undefined {
  const field = event?.type === "change" && isElement(event.target) ? event.target : undefined;
  if (!field) return undefined;
  const name = field.getAttribute("name") ?? "";
  const value = field.matches('input[type="number"]') ? numberIn(field) : everything[name];
  markSent(field);
  const isBlankName = name === "name" && !String(value).trim();
  return name in everything && !isBlankName ? foundry.utils.expandObject({ [name]: value }) : {};
}

/** An editor that she opened and left alone holds old text, which must not be saved over someone else's. */
function isRewritten(wrapper: HTMLElement): boolean {
  const editor = wrapper.querySelector("prose-mirror");
  if (!editor || !isEditorOpen(wrapper)) return false;
  const bare = (html: unknown): string => String(html).replaceAll("<p></p>", "");
  return bare(valueIn(editor)) !== bare(wrapper.dataset.source);
}

/** Whether closing the sheet now would lose something that she typed. */
export function hasUnsavedText(sheet: HTMLElement): boolean {
  const isTyping = [...sheet.querySelectorAll<HTMLInputElement>("input[data-saved]:focus")].some(
    ({ value, defaultValue }) => value !== defaultValue && value.trim(),
  );
  return isTyping || [...sheet.querySelectorAll<HTMLElement>("[data-source]")].some(isRewritten);
}

export interface Prose {
  name: string;
  source: string;
  enriched: string;
  uuid: string;
  isEditable: boolean;
}

/** What the editor partial reads. */
export async function prose(
  document: Actor.Implementation | Item.Implementation,
  field: string,
  source: string,
  isEditable: boolean,
): Promise<Prose> {
  const { implementation } = foundry.applications.ux.TextEditor;
  const enriched = await implementation.enrichHTML(source, { relativeTo: document, secrets: document.isOwner });
  return { name: `system.${field}`, source: isEditable ? source : enriched, enriched, uuid: document.uuid, isEditable };
}
