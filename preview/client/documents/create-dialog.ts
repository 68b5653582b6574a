import { html, nothing, type TemplateResult } from "lit-html";
import type { Plain } from "../../data/objects.ts";
import type { DocumentName } from "../../shared/world.ts";
import { i18n } from "../core/i18n.ts";
import { manifest } from "../core/session.ts";
import { fail } from "../core/strictness.ts";
import { ask } from "../shell/controls.ts";

const NOUNS: Partial<Record<DocumentName, string>> = { JournalEntry: "Journal", RollTable: "Table" };

/** Asks for a new document's name and type. Resolves to `null` if the dialog is dismissed. */
export async function askToCreate(documentName: DocumentName, types?: string[]): Promise<Plain | null> {
  if (types?.length === 0) fail("createDialog was given an empty list of types");
  const noun = NOUNS[documentName] ?? documentName;
  const subtypes = Object.keys(manifest.documentTypes[documentName] ?? {}).filter(
    (type) => types?.includes(type) ?? true,
  );
  const option = (subtype: string): TemplateResult =>
    html`<option value=${subtype}>${i18n.localize(`TYPES.${documentName}.${subtype}`)}</option>`;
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
  return data && { ...data, name: String(data.name).trim() || `New ${noun}` };
}
