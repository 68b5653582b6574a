/** The Handlebars helpers that draw form controls. */
import type { DataField } from "../../data/fields/base.ts";
import { BooleanField, HTMLField, NumberField, StringField } from "../../data/fields/scalars.ts";
import type { Plain } from "../../data/objects.ts";
import { escapeHTML } from "../core/html.ts";
import { i18n, label } from "../core/i18n.ts";
import { fail, unimplemented } from "../core/strictness.ts";

const text = (value: unknown): string => escapeHTML(value as string);

function attributes(values: Plain): string {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined && value !== null && value !== false)
    .map(([name, value]) => (value === true ? ` ${name}` : ` ${name}="${text(value)}"`))
    .join("");
}

export function selectOptions(choices: object, hash: Plain): string {
  const { selected, blank, localize, valueAttr = "value", labelAttr = "label" } = hash;
  const chosen = (selected instanceof Set ? [...(selected as Set<unknown>)] : [selected].flat()).map(String);
  const options = Object.entries(choices).map(([key, choice]: [string, unknown]): [unknown, unknown] => {
    if (typeof choice !== "object" || choice === null) return [key, choice];
    return [Reflect.get(choice, valueAttr as string) ?? key, Reflect.get(choice, labelAttr as string)];
  });
  if (typeof blank === "string") options.unshift(["", blank]);
  return options
    .map(([value, name]) => {
      const shown = localize && name ? i18n.localize(name as string) : name;
      return `<option${attributes({ value, selected: chosen.includes(String(value)) })}>${text(shown)}</option>`;
    })
    .join("");
}

export function numberInput(value: unknown, hash: Plain): string {
  const { name, id, min, max, step = "any", placeholder, disabled } = hash;
  return `<input type="number"${attributes({ name, id, value, min, max, step, placeholder, disabled })}>`;
}

export function formInput(field: DataField | undefined, hash: Plain): string {
  if (!field) fail("formInput and formGroup need a DataField, such as fields.name");
  const { value, name = field.fieldPath, id, placeholder, disabled } = hash;
  const common = attributes({ name, id, disabled });
  if (field instanceof BooleanField) return `<input type="checkbox"${common}${attributes({ checked: !!value })}>`;
  if (field instanceof HTMLField) {
    const inner = (hash.enriched as string | undefined) ?? "";
    return `<prose-mirror${common}${attributes({ value, toggled: !!hash.toggled })}>${inner}</prose-mirror>`;
  }
  if (!(field instanceof StringField || field instanceof NumberField)) unimplemented(`inputs for ${field.fieldPath}`);

  const given = (hash.choices as object | undefined) ?? field.choices;
  const list = typeof given === "function" ? (given as () => object)() : given;
  const choices = Array.isArray(list) ? list.map((choice: unknown) => ({ value: choice, label: choice })) : list;
  if (choices) return `<select${common}>${selectOptions(choices, { ...hash, selected: value })}</select>`;
  if (field instanceof NumberField) return numberInput(value, { min: field.min, max: field.max, ...hash, name });
  return `<input type="text"${common}${attributes({ value, placeholder })}>`;
}

export function formGroup(field: DataField | undefined, hash: Plain): string {
  const id = hash.id ?? (typeof hash.rootId === "string" ? `${hash.rootId}-${field?.fieldPath ?? ""}` : undefined);
  const input = formInput(field, { ...hash, id });
  const [name, hint] = [hash.label ?? field?.label, hash.hint ?? field?.hint].map((key) => text(label(key as string)));
  return `<div class="form-group">
    <label${attributes({ for: id })}>${name ?? ""}</label>
    <div class="form-fields">${input}</div>
    ${hint ? `<p class="hint">${hint}</p>` : ""}
  </div>`;
}
