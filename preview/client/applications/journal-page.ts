/** One page of a journal, as its reader draws it. */
import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { SORT_STEP } from "../../shared/sort.ts";
import type { JournalEntry, JournalEntryPage } from "../documents/journal.ts";
import { currentUser } from "../documents/world-collections.ts";
import { ask, confirm, iconButton } from "../shell/controls.ts";
import { configureOwnership } from "../shell/ownership.ts";
import { drawProse } from "./text-editor.ts";

export async function drawPage(page: JournalEntryPage): Promise<unknown> {
  const { name, title } = page;
  const article = html`<article aria-label=${name} tabindex="0">
    ${page.isOwner && !page.pack ? tools(page) : nothing} ${title.show ? html`<h1>${name}</h1>` : nothing}
    <section class="journal-page-content">${page.type === "image" ? picture(page) : await prose(page)}</section>
  </article>`;
  // Another page is another element, so that it opens at its top.
  return keyed(page.id, article);
}

function prose({ name, text, isOwner }: JournalEntryPage): Promise<Node> {
  return drawProse(text.content, `the page "${name}"`, { secrets: isOwner });
}

function picture({ name, src, image }: JournalEntryPage): TemplateResult {
  return html`<figure>
    ${src ? html`<a href=${src} target="_blank"><img src=${src} alt=${name} /></a>` : nothing}
    <figcaption>${image.caption}</figcaption>
  </figure>`;
}

function tools(page: JournalEntryPage): TemplateResult {
  const remove = async (): Promise<unknown> =>
    (await confirm("Delete the page", `Delete ${page.name} for good?`)) && page.delete();
  return html`<div class="tools">
    ${iconButton("pen-to-square", "Edit the page", () => edit(page))}
    ${currentUser().isGM ? iconButton("user-lock", "Ownership of the page", () => configureOwnership(page)) : nothing}
    ${iconButton("trash", "Delete the page", remove)}
  </div>`;
}

function textField(label: string, name: string, value: string): TemplateResult {
  return html`<label class="field"><span>${label}</span><input type="text" name=${name} value=${value} /></label>`;
}

async function edit(page: JournalEntryPage): Promise<void> {
  const body =
    page.type === "image"
      ? [textField("Image", "src", page.src ?? ""), textField("Caption", "image.caption", page.image.caption)]
      : html`<textarea name="text.content" aria-label="HTML" rows="16" cols="70">${page.text.content}</textarea>`;
  const changes = await ask(`Edit ${page.name}`, [textField("Name", "name", page.name), body]);
  if (changes) await page.update({ ...changes, name: String(changes.name).trim() || page.name });
}

/** Resolves to the new page's id. */
export async function addPage(journal: JournalEntry): Promise<string | null | undefined> {
  const data = await ask("Add a page", [
    textField("Name", "name", ""),
    html`<label class="field">
      <span>Type</span>
      <select name="type">
        <option value="text">Text</option>
        <option value="image">Image</option>
      </select>
    </label>`,
  ]);
  if (!data) return undefined;
  const sort = Math.max(0, ...journal.pages.map((page) => page.sort)) + SORT_STEP;
  const name = String(data.name).trim() || "New page";
  return (await journal.createEmbeddedDocuments("JournalEntryPage", [{ ...data, name, sort }]))[0]?.id;
}
