import { cleanHTML, escapeHTML, parseHTML } from "../core/html.ts";
import { guard } from "../core/strictness.ts";
import { fromUuid } from "../documents/uuid.ts";
import { getDragEventData } from "./drag-data.ts";

interface Enricher {
  pattern: RegExp;
  enricher(match: RegExpMatchArray): Promise<Element | null | undefined>;
}

/** `CONFIG.TextEditor.enrichers` */
export const enrichers: Enricher[] = [];

/** A slash begins a command, and one that is no kind of roll is left for the system's enrichers. */
const OWN_ENRICHER: Enricher = {
  pattern: /@UUID\[(?<link>[^\]]+)\](?:\{(?<label>[^}]+)\})?|\[\[(?!\/(?!(?:\w*roll|\w{0,2}r)\s))(?<formula>.+?)\]\]/g,
  enricher: async (match) => parseHTML(await liveElement(match.groups ?? {})).children[0],
};

/** Drops secret blocks unless `secrets` is set, and turns `@UUID[...]`, `[[...]]` and the system's patterns into elements. */
export async function enrichHTML(html: string | null | undefined, { secrets = false } = {}): Promise<string> {
  // A template's content is inert: no image in it loads, and no custom element starts.
  const template = Object.assign(document.createElement("template"), { innerHTML: html ?? "" });
  if (!secrets)
    for (const secret of template.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  for (const enricher of [OWN_ENRICHER, ...enrichers]) await enrichWith(enricher, template.content);
  return template.innerHTML;
}

async function enrichWith(config: Enricher, root: Node): Promise<void> {
  const texts: Text[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    for (const match of [...text.data.matchAll(config.pattern)].reverse()) {
      const element = await config.enricher(match);
      if (!element) continue;
      const matched = text.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(element);
    }
  }
}

async function liveElement({ link, label, formula = "" }: Partial<Record<string, string>>): Promise<string> {
  if (!link) return `<a class="inline-roll">${escapeHTML(formula)}</a>`;
  const [uuid = "", hash = ""] = link.split("#");
  const target = await fromUuid(uuid);
  const text = escapeHTML(label ?? (target?._source.name as string | undefined) ?? uuid);
  if (!target) return `<a class="content-link broken">${text}</a>`;
  return `<a class="content-link" draggable="true" data-link data-uuid="${escapeHTML(uuid)}" data-hash="${escapeHTML(hash)}">${text}</a>`;
}

/** Stored HTML, as the preview's own sheets show it. `where` names it in a complaint about its markup. */
export async function drawProse(html: string, where: string, { secrets = false } = {}): Promise<Node> {
  return parseHTML(await enrichHTML(cleanHTML(html, where), { secrets }));
}

const implementation = guard("TextEditor.implementation", { enrichHTML, getDragEventData });

export const TextEditor = guard("foundry.applications.ux.TextEditor", { implementation });
