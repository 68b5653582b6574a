import { html, nothing, render, type TemplateResult } from "lit-html";
import type { Plain } from "../../data/objects.ts";
import { listOf } from "../../shared/world.ts";
import type { Adventure } from "../documents/adventure.ts";
import { currentUser } from "../documents/world-collections.ts";
import { ApplicationV2 } from "./application.ts";
import { registerSheet } from "./sheet-registry.ts";
import { drawProse } from "./text-editor.ts";

const COUNTED = { Actor: "Actors", Item: "Items", JournalEntry: "Journals", RollTable: "Tables" } as const;

/** Says what an Adventure holds, and imports it. */
class AdventureImporter extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Plain = {
    id: "{id}",
    classes: ["adventure-sheet", "preview-own"],
    position: { width: 560 },
  };

  get #adventure(): Adventure {
    return this.options.document as Adventure;
  }

  override get id(): string {
    return `AdventureImporter-${String(this.#adventure.id)}`;
  }

  override get title(): string {
    return this.#adventure.name;
  }

  protected override async _renderHTML(): Promise<TemplateResult> {
    const { name, img, caption, description, _source } = this.#adventure;
    const prose = (text: string): Promise<Node> => drawProse(text, `the adventure "${name}"`);
    const counts = (Object.keys(COUNTED) as (keyof typeof COUNTED)[]).map(
      (kind) => `${COUNTED[kind]}: ${listOf(_source, kind).length}`,
    );
    const button = html`<button type="button" @click=${() => this.#import()}>Import Adventure</button>`;
    return html`${img ? html`<img src=${img} alt="" />` : nothing}
      <div class="caption">${await prose(caption)}</div>
      <div>${await prose(description)}</div>
      <p class="empty">${counts.join(" · ")}</p>
      ${currentUser().isGM ? button : nothing}`;
  }

  protected override _replaceHTML(drawn: TemplateResult, content: HTMLElement): void {
    render(drawn, content);
  }

  async #import(): Promise<void> {
    await this.close();
    await this.#adventure.import();
  }
}

export function registerAdventureSheet(): void {
  registerSheet("Adventure", AdventureImporter);
}
