import { isPlain, type Plain } from "../../data/objects.ts";
import { escapeHTML, parseHTML } from "../core/html.ts";
import { guard } from "../core/strictness.ts";
import { fromUuid } from "../documents/uuid.ts";

const LIVE_TEXT = /@UUID\[(?<link>[^\]]+)\](?:\{(?<label>[^}]+)\})?|\[\[(?<formula>.+?)\]\]/g;

/** Drops secret blocks unless `secrets` is set, and turns `@UUID[...]` and `[[...]]` into elements. */
export async function enrichHTML(html: string | null | undefined, { secrets = false } = {}): Promise<string> {
  // A template's content is inert: no image in it loads, and no custom element starts.
  const template = Object.assign(document.createElement("template"), { innerHTML: html ?? "" });
  if (!secrets)
    for (const secret of template.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();

  const texts: Text[] = [];
  const walker = document.createTreeWalker(template.content, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    for (const match of [...text.data.matchAll(LIVE_TEXT)].reverse()) {
      const matched = text.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(...parseHTML(await liveElement(match.groups ?? {})).children);
    }
  }
  return template.innerHTML;
}

async function liveElement({ link, label, formula = "" }: Partial<Record<string, string>>): Promise<string> {
  if (!link) return `<a class="inline-roll">${escapeHTML(formula)}</a>`;
  const [uuid = "", hash = ""] = link.split("#");
  const target = await fromUuid(uuid);
  const text = escapeHTML(label ?? (target?._source.name as string | undefined) ?? uuid);
  if (!target) return `<a class="content-link broken">${text}</a>`;
  return `<a class="content-link" draggable="true" data-link data-uuid="${escapeHTML(uuid)}" data-hash="${escapeHTML(hash)}">${text}</a>`;
}

export function getDragEventData(event: DragEvent): Plain {
  try {
    const data: unknown = JSON.parse(event.dataTransfer?.getData("text/plain") ?? "");
    return isPlain(data) ? data : {};
  } catch {
    return {};
  }
}

export function setDragEventData(event: DragEvent, data: object): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

export function followContentLinks(): void {
  document.addEventListener("dragstart", (event) => {
    const uuid = event.target instanceof HTMLElement && event.target.matches("a[data-link]") && event.target.dataset.uuid;
    if (uuid) setDragEventData(event, { type: uuid.split(".").at(-2), uuid });
  });
  document.addEventListener("click", ({ target }) => {
    const { uuid, hash } = (target as Element).closest<HTMLElement>("a[data-link]")?.dataset ?? {};
    if (uuid) void openLinked(uuid, hash);
  });
}

async function openLinked(uuid: string, anchor: string | undefined): Promise<void> {
  const linked = await fromUuid(uuid);
  if (linked?.documentName !== "JournalEntryPage") await linked?.sheet.render({ force: true });
  else await linked.parent?.sheet.render({ force: true, pageId: linked.id, anchor });
}

const implementation = guard("TextEditor.implementation", { enrichHTML, getDragEventData });

export const TextEditor = guard("foundry.applications.ux.TextEditor", { implementation });
