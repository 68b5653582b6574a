import { html, render, type TemplateResult } from "lit-html";
import type { Plain } from "../../data/objects.ts";
import { cleanHTML, parseHTML } from "../core/html.ts";
import { report } from "../core/strictness.ts";
import type { JournalEntry, JournalEntryPage } from "../documents/journal.ts";
import { ApplicationV2, type RenderOptions } from "./application.ts";
import { registerSheet } from "./sheet-registry.ts";
import { enrichHTML } from "./text-editor.ts";

/** Reads one page at a time. As in Foundry, the render options `pageId` and `anchor` say where it opens. */
class JournalEntrySheet extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Plain = {
    id: "{id}",
    classes: ["journal-sheet", "preview-own"],
    window: { resizable: true },
    position: { width: 820, height: 680 },
  };

  #pageId: unknown;

  get #journal(): JournalEntry {
    return this.options.document as JournalEntry;
  }

  override get id(): string {
    return `JournalEntrySheet-${this.#journal.uuid.replaceAll(".", "-")}`;
  }

  override get title(): string {
    return this.#journal.name;
  }

  protected override async _renderHTML(_context: Plain, { pageId }: RenderOptions): Promise<TemplateResult> {
    this.#pageId = pageId ?? this.#pageId;
    const pages = this.#journal.pages.contents.sort((a, b) => a.sort - b.sort);
    const shown = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    const tab = (page: JournalEntryPage): TemplateResult =>
      html`<button type="button" aria-current=${page === shown} @click=${() => this.render({ pageId: page.id })}>
        ${page.name}
      </button>`;
    return html`<nav aria-label="Pages">${pages.map(tab)}</nav>
      ${shown && (await drawPage(shown))}`;
  }

  protected override _replaceHTML(drawn: TemplateResult, content: HTMLElement): void {
    render(drawn, content);
  }

  protected override async _onRender(context: Plain, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { anchor } = options;
    if (typeof anchor !== "string" || !anchor) return;
    const heading = [...this.element.querySelectorAll("h2, h3")].find(
      ({ textContent }) => textContent.toLowerCase().replaceAll(" ", "-") === anchor,
    );
    if (heading) heading.scrollIntoView();
    else report(`The page has no heading for the link's #${anchor}`);
  }
}

async function drawPage({ name, text }: JournalEntryPage): Promise<HTMLElement> {
  const page = Object.assign(document.createElement("article"), { ariaLabel: name, tabIndex: 0 });
  const body = parseHTML(await enrichHTML(cleanHTML(text.content, `the page "${name}"`)));
  page.append(Object.assign(document.createElement("h1"), { textContent: name }), body);
  return page;
}

export function registerJournalSheet(): void {
  registerSheet("JournalEntry", JournalEntrySheet);
}
