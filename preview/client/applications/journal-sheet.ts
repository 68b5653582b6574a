import { html, nothing, render, type TemplateResult } from "lit-html";
import type { Plain } from "../../data/objects.ts";
import { OWNERSHIP } from "../../shared/permissions.ts";
import { report } from "../core/strictness.ts";
import type { JournalEntry, JournalEntryPage } from "../documents/journal.ts";
import type { RenderOptions } from "./application.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { addPage, drawPage } from "./journal-page.ts";
import { registerSheet } from "./sheet-registry.ts";

/** Reads one page at a time. As in Foundry, the render options `pageId` and `anchor` say where it opens. */
class JournalEntrySheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Plain = {
    tag: "div",
    viewPermission: OWNERSHIP.OBSERVER,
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
    const pages = this.#journal.pages.filter(({ visible }) => visible).sort((a, b) => a.sort - b.sort);
    const shown = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    const tab = (page: JournalEntryPage): TemplateResult =>
      html`<button
        type="button"
        data-level=${page.title.level}
        aria-current=${page === shown}
        @click=${() => this.render({ pageId: page.id })}
      >
        ${page.name}
      </button>`;
    const add = async (): Promise<unknown> => this.render({ pageId: await addPage(this.#journal) });
    const addButton = html`<button type="button" class="add" @click=${add}>Add a page</button>`;
    return html`<nav aria-label="Pages">${pages.map(tab)}${this.isEditable ? addButton : nothing}</nav>
      ${shown ? await drawPage(shown) : html`<p class="empty">No pages to show.</p>`}`;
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

export function registerJournalSheet(): void {
  registerSheet("JournalEntry", JournalEntrySheet);
}
