/** The sidebar's lists of actors, items, journals and tables. */
import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { getDragEventData, setDragEventData } from "../applications/drag-data.ts";
import { Actor } from "../documents/actor.ts";
import type { Folder } from "../documents/folder.ts";
import type { Item } from "../documents/item.ts";
import type { JournalEntry } from "../documents/journal.ts";
import { documentClasses } from "../documents/registry.ts";
import type { RollTable } from "../documents/roll-table.ts";
import { fromUuid } from "../documents/uuid.ts";
import { actors, currentUser, folders, items, journal, scenes, tables } from "../documents/world-collections.ts";
import { confirm, iconButton, openSheet, portrait } from "./controls.ts";
import { configureOwnership } from "./ownership.ts";
import { placeToken } from "./tokens.ts";

type Entry = Actor | Item | JournalEntry | RollTable;
type EntryName = keyof typeof DIRECTORIES;

const DIRECTORIES = {
  Actor: { noun: "Actor", collection: actors },
  Item: { noun: "Item", collection: items },
  JournalEntry: { noun: "Journal", collection: journal },
  RollTable: { noun: "Table", collection: tables },
};

export function directory(documentName: EntryName): TemplateResult {
  const { noun, collection } = DIRECTORIES[documentName];
  const all: Entry[] = collection.contents;
  const entries = all.filter(({ visible }) => visible).sort((a, b) => a.name.localeCompare(b.name));
  const createButton = html`<button
    type="button"
    class="wide"
    @click=${() => documentClasses[documentName].createDialog()}
  >
    <i class="fa-solid fa-plus" aria-hidden="true"></i> Create ${noun}
  </button>`;
  return html`<div
    class="directory"
    @dragover=${(event: DragEvent) => event.preventDefault()}
    @drop=${(event: DragEvent) => importDropped(documentName, event)}
  >
    ${branch(documentName, entries)}
    ${entries.length === 0 ? html`<p class="empty">No ${noun.toLowerCase()}s to show.</p>` : nothing}
    ${currentUser().isGM ? createButton : nothing}
  </div>`;
}

/** The folders and the entries in one folder, or at the top. A folder with nothing to show is left out. */
function branch(documentName: EntryName, entries: Entry[], parent?: Folder): TemplateResult {
  const own = entries.filter((entry) => folderOf(entry) === parent);
  if (parent?.sorting === "m") own.sort((a, b) => Number(a._source.sort) - Number(b._source.sort));
  const inner = folders
    .filter((folder) => folder.type === documentName && folderOf(folder) === parent)
    .filter((folder) => entries.some((entry) => isWithin(entry, folder)))
    .sort((a, b) => a.sort - b.sort);
  const fold = (folder: Folder): TemplateResult =>
    html`<details class="folder" open>
      <summary>${folder.name}</summary>
      ${branch(documentName, entries, folder)}
    </details>`;
  return html`${repeat(inner, ({ id }) => id, fold)}
    <ul class="rows">
      ${repeat(own, ({ id }) => id, row)}
    </ul>`;
}

function folderOf(entry: Entry | Folder): Folder | undefined {
  return folders.get(entry._source.folder as string | null);
}

function isWithin(entry: Entry | Folder, folder: Folder): boolean {
  const parent = folderOf(entry);
  return parent === folder || (parent !== undefined && isWithin(parent, folder));
}

function row(entry: Entry): TemplateResult {
  const { name } = entry;
  const canPlace = entry instanceof Actor && scenes.current;
  const tools = [
    canPlace ? iconButton("location-dot", `Place ${name} as a token`, () => placeToken(entry)) : nothing,
    iconButton("user-lock", `Ownership of ${name}`, () => configureOwnership(entry)),
    iconButton("trash", `Delete ${name}`, () => remove(entry)),
  ];
  return html`<li
    class="row"
    data-entry-id=${entry.id}
    draggable="true"
    @dragstart=${(event: DragEvent) => setDragEventData(event, entry.toDragData())}
  >
    ${"pages" in entry ? nothing : portrait(entry.img)}
    <button type="button" class="name" @click=${() => openSheet(entry)}>${name}</button>
    ${currentUser().isGM ? tools : nothing}
  </li>`;
}

async function importDropped(documentName: EntryName, event: DragEvent): Promise<void> {
  event.preventDefault();
  const dropped = await fromUuid(getDragEventData(event).uuid as string | undefined);
  if (!currentUser().isGM || dropped?.documentName !== documentName || !(dropped.pack ?? dropped.parent)) return;
  await documentClasses[documentName].create(items.fromCompendium(dropped));
}

async function remove(entry: Entry): Promise<void> {
  if (await confirm(`Delete ${entry.documentName}`, `Delete ${entry.name} for good?`)) await entry.delete();
}
