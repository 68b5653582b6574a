import { html, nothing, render, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { Plain } from "../../data/objects.ts";
import type { RollTable, TableResult } from "../documents/roll-table.ts";
import { fromUuid } from "../documents/uuid.ts";
import { iconButton, valueOf } from "../shell/controls.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { getDragEventData } from "./drag-data.ts";
import { registerSheet } from "./sheet-registry.ts";
import { drawProse } from "./text-editor.ts";

/** A plain editor, in which each field saves as it changes. Dropping a document on it adds a row that links to it. */
class RollTableSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Plain = {
    classes: ["table-sheet", "preview-own"],
    window: { resizable: true },
    position: { width: 640, height: 520 },
  };

  get #table(): RollTable {
    return this.options.document as RollTable;
  }

  override get title(): string {
    return this.#table.name;
  }

  protected override async _renderHTML(): Promise<TemplateResult> {
    const table = this.#table;
    const rows = table.results.contents.sort((a, b) => a.range[0] - b.range[0]);
    if (!this.isEditable) return readOnly(table, rows);
    return html`<div
      @dragover=${(event: DragEvent) => event.preventDefault()}
      @drop=${(event: DragEvent) => addDropped(table, event)}
    >
      <label class="field">
        <span>Name</span>${textField("Name", table.name, (name) => table.update({ name: name || table.name }))}
      </label>
      <label class="field">
        <span>Formula</span>${textField("Formula", table.formula, (formula) => table.update({ formula }))}
      </label>
      <ol class="rows">
        ${repeat(rows, ({ id }) => id, editableRow)}
      </ol>
      <button type="button" @click=${() => addRow(table, {})}>Add a row</button>
      <p class="empty">Drop an actor, an item or another table here for a row that links to it.</p>
    </div>`;
  }

  protected override _replaceHTML(drawn: TemplateResult, content: HTMLElement): void {
    render(drawn, content);
  }
}

function textField(label: string, value: string, save: (text: string) => unknown): TemplateResult {
  const onChange = (event: Event): unknown => save(valueOf(event).trim());
  return html`<input type="text" aria-label=${label} placeholder=${label} .value=${value} @change=${onChange} />`;
}

function editableRow(row: TableResult, index: number): TemplateResult {
  const [low, high] = row.range;
  const end = (label: string, value: number, range: (typed: number) => number[]): TemplateResult => {
    const onChange = (event: Event): unknown => row.update({ range: range(Math.round(Number(valueOf(event)))) });
    return html`<input type="number" aria-label=${label} .value=${String(value)} @change=${onChange} />`;
  };
  return html`<li class="row" aria-label="Row ${index + 1}">
    ${end("From", low, (typed) => [typed, Math.max(typed, high)])}
    ${end("To", high, (typed) => [Math.min(typed, low), typed])}
    ${row.documentUuid ? html`<i class="fa-solid fa-link" role="img" aria-label="Linked"></i>` : nothing}
    ${textField("Result", row.name, (name) => row.update({ name }))}
    ${textField("Description", row.description, (description) => row.update({ description }))}
    ${iconButton("trash", `Delete row ${index + 1}`, () => row.delete())}
  </li>`;
}

async function readOnly({ name, description, formula }: RollTable, rows: TableResult[]): Promise<TemplateResult> {
  const prose = (text: string): Promise<Node> => drawProse(text, `the table "${name}"`);
  const line = async ({ range, name: result, description: text }: TableResult): Promise<TemplateResult> =>
    html`<dt>${[...new Set(range)].join("–")}</dt>
      <dd><strong>${result}</strong> ${await prose(text)}</dd>`;
  return html`<div tabindex="0" role="group" aria-label=${name}>
    ${await prose(description)}
    <p>Roll ${formula}.</p>
    <dl>${await Promise.all(rows.map(line))}</dl>
  </div>`;
}

async function addRow(table: RollTable, data: Plain): Promise<void> {
  const next = Math.max(0, ...table.results.map(({ range }) => range[1])) + 1;
  await table.createEmbeddedDocuments("TableResult", [{ ...data, range: [next, next] }]);
}

async function addDropped(table: RollTable, event: DragEvent): Promise<void> {
  event.preventDefault();
  const dropped = await fromUuid(getDragEventData(event).uuid as string | undefined);
  if (dropped) await addRow(table, { type: "document", name: dropped._source.name, documentUuid: dropped.uuid });
}

export function registerTableSheet(): void {
  registerSheet("RollTable", RollTableSheet);
}
