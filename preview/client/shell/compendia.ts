import { html, nothing, type TemplateResult } from "lit-html";
import { setDragEventData } from "../applications/drag-data.ts";
import { packs, type CompendiumPack, type IndexEntry } from "../documents/compendium.ts";
import { documentClasses } from "../documents/registry.ts";
import { actors, currentUser } from "../documents/world-collections.ts";
import { iconButton, openSheet, portrait } from "./controls.ts";

const IMPORTABLE = ["Actor", "RollTable"];

const SHEETLESS: Record<string, string> = {
  Cards: "Decks open only in Foundry",
  Macro: "Drag it to the hotbar to run it",
};

export function compendia(): TemplateResult {
  const visible = packs.filter((pack) => pack.visible);
  return html`${visible.length > 0 ? visible.map(packList) : html`<p class="empty">No compendia to show.</p>`}`;
}

function packList(pack: CompendiumPack): TemplateResult {
  const entries = pack.index.contents.sort((a, b) => a.name.localeCompare(b.name));
  return html`<details class="pack" data-pack=${pack.collection}>
    <summary>${pack.title}</summary>
    <ul class="rows">
      ${entries.map((entry) => row(pack, entry))}
    </ul>
  </details>`;
}

function row(pack: CompendiumPack, { _id, uuid, name, img }: IndexEntry): TemplateResult {
  return html`<li
    class="row"
    data-entry-id=${_id}
    draggable="true"
    @dragstart=${(event: DragEvent) => setDragEventData(event, { type: pack.documentName, uuid })}
  >
    ${portrait(img)}
    ${
      pack.documentName in SHEETLESS
        ? html`<span class="name" title=${SHEETLESS[pack.documentName]}>${name}</span>`
        : html`<button type="button" class="name" @click=${() => pack.getDocument(_id).then(openSheet)}>
            ${name}
          </button>`
    }
    ${currentUser().isGM && IMPORTABLE.includes(pack.documentName) ? importButton(pack, _id, name) : nothing}
  </li>`;
}

/** A directory is another panel, so there is nowhere to drag one to. */
function importButton(pack: CompendiumPack, id: string, name: string): TemplateResult {
  return iconButton("download", `Import ${name}`, async () => {
    const document = await pack.getDocument(id);
    if (document)
      await documentClasses[document.documentName].create(actors.fromCompendium(document), { renderSheet: true });
  });
}
