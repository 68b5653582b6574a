import { signed, type Text } from "../../rules/common/text.ts";
import { subjects } from "./subject.ts";
import { inWords } from "./words.ts";

const PARTIALS = {
  "primrose-belongings": "systems/primrose/templates/common/belongings.hbs",
  "primrose-card-part": "systems/primrose/templates/common/card-part.hbs",
  "primrose-choice": "systems/primrose/templates/common/choice.hbs",
  "primrose-editor": "systems/primrose/templates/common/editor.hbs",
  "primrose-field": "systems/primrose/templates/common/field.hbs",
  "primrose-flower": "systems/primrose/templates/common/flower.hbs",
  "primrose-form-controls": "systems/primrose/templates/common/form-controls.hbs",
  "primrose-history": "systems/primrose/templates/common/history.hbs",
  "primrose-notes": "systems/primrose/templates/common/notes.hbs",
  "primrose-portrait": "systems/primrose/templates/common/portrait.hbs",
  "primrose-presence": "systems/primrose/templates/common/presence.hbs",
  "primrose-tabs": "systems/primrose/templates/common/tabs.hbs",
  "primrose-waiting": "systems/primrose/templates/common/waiting.hbs",
};

let loading: Promise<unknown> | undefined;

export function registerTemplates(): void {
  Handlebars.registerHelper("primroseText", (text?: Text) => inWords(text));
  Handlebars.registerHelper("primroseSigned", (value: number) => signed(value));
  const partials = subjects.reduce((all, subject) => ({ ...all, ...subject.partials }), PARTIALS);
  loading = foundry.applications.handlebars.loadTemplates(partials);
}

/** Chat messages can be drawn before the partials have arrived. */
export async function partialsLoaded(): Promise<void> {
  await loading;
}

export async function drawTemplate(path: string, context: object): Promise<string> {
  await partialsLoaded();
  return foundry.applications.handlebars.renderTemplate(path, { ...context });
}
