/** The sidebar's lists of actors, items and tables. */
import { html, nothing, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { REPLACE } from "../../data/changes.ts";
import { OWNERSHIP } from "../../shared/permissions.ts";
import { getDragEventData, setDragEventData } from "../applications/text-editor.ts";
import { i18n } from "../core/i18n.ts";
import { manifest } from "../core/session.ts";
import { Actor } from "../documents/actor.ts";
import type { Item } from "../documents/item.ts";
import { decodeChanges } from "../documents/operators.ts";
import { documentClasses } from "../documents/registry.ts";
import type { RollTable } from "../documents/roll-table.ts";
import { fromUuid } from "../documents/uuid.ts";
import { actors, currentUser, items, scenes, tables, users } from "../documents/world-collections.ts";
import { ask, confirm, iconButton, openSheet, portrait } from "./controls.ts";
import { placeToken } from "./tokens.ts";

type Entry = Actor | Item | RollTable;
type EntryName = keyof typeof DIRECTORIES;

const DIRECTORIES = {
  Actor: { noun: "Actor", collection: actors },
  Item: { noun: "Item", collection: items },
  RollTable: { noun: "Table", collection: tables },
};

const LEVELS = {
  None: OWNERSHIP.NONE,
  Limited: OWNERSHIP.LIMITED,
  Observer: OWNERSHIP.OBSERVER,
  Owner: OWNERSHIP.OWNER,
};

export function directory(documentName: EntryName): TemplateResult {
  const { noun, collection } = DIRECTORIES[documentName];
  const all: Entry[] = collection.contents;
  const entries = all.filter(({ visible }) => visible).sort((a, b) => a.name.localeCompare(b.name));
  const createButton = html`<button type="button" class="wide" @click=${() => create(documentName)}>
    <i class="fa-solid fa-plus" aria-hidden="true"></i> Create ${noun}
  </button>`;
  return html`<div
    class="directory"
    @dragover=${(event: DragEvent) => event.preventDefault()}
    @drop=${(event: DragEvent) => importDropped(documentName, event)}
  >
    <ul class="rows">
      ${repeat(entries, ({ id }) => id, row)}
    </ul>
    ${entries.length === 0 ? html`<p class="empty">No ${noun.toLowerCase()}s to show.</p>` : nothing}
    ${currentUser().isGM ? createButton : nothing}
  </div>`;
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
    ${portrait(entry.img)}
    <button type="button" class="name" @click=${() => openSheet(entry)}>${name}</button>
    ${currentUser().isGM ? tools : nothing}
  </li>`;
}

async function create(documentName: EntryName): Promise<void> {
  const option = (subtype: string): TemplateResult =>
    html`<option value=${subtype}>${i18n.localize(`TYPES.${documentName}.${subtype}`)}</option>`;
  const { noun } = DIRECTORIES[documentName];
  const subtypes = Object.keys(manifest.documentTypes[documentName] ?? {});
  const typeField = html`<label class="field">
    <span>Type</span>
    <select name="type">
      ${subtypes.map(option)}
    </select>
  </label>`;
  const data = await ask(
    `Create ${noun}`,
    html`<label class="field"><span>Name</span><input type="text" name="name" autofocus /></label>
      ${subtypes.length > 0 ? typeField : nothing}`,
  );
  if (!data) return;
  const name = String(data.name).trim() || `New ${noun}`;
  await documentClasses[documentName].create({ ...data, name }, { renderSheet: true });
}

async function importDropped(documentName: EntryName, event: DragEvent): Promise<void> {
  event.preventDefault();
  const dropped = await fromUuid(getDragEventData(event).uuid as string | undefined);
  if (!currentUser().isGM || dropped?.documentName !== documentName || !(dropped.pack ?? dropped.parent)) return;
  await documentClasses[documentName].create(items.fromCompendium(dropped));
}

async function configureOwnership(entry: Entry): Promise<void> {
  const ownership = entry._source.ownership as Partial<Record<string, number>>;
  const field = (key: string, label: string): TemplateResult => {
    const levels = Object.entries(key === "default" ? LEVELS : { Default: OWNERSHIP.INHERIT, ...LEVELS });
    const current = ownership[key] ?? OWNERSHIP.INHERIT;
    return html`<label class="field">
      <span>${label}</span>
      <select name=${key} data-dtype="Number">
        ${levels.map(([text, level]) => html`<option value=${level} ?selected=${level === current}>${text}</option>`)}
      </select>
    </label>`;
  };
  const fields = [field("default", "All players"), ...users.players.map(({ id, name }) => field(id ?? "", name))];
  const chosen = await ask(`Ownership of ${entry.name}`, fields);
  if (!chosen) return;
  const levels = Object.entries({ ...ownership, ...chosen }).filter(([, level]) => level !== OWNERSHIP.INHERIT);
  await entry.update(decodeChanges({ [`${REPLACE}ownership`]: Object.fromEntries(levels) }));
}

async function remove(entry: Entry): Promise<void> {
  if (await confirm(`Delete ${entry.documentName}`, `Delete ${entry.name} for good?`)) await entry.delete();
}
