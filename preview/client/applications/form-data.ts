import type { Plain } from "../../data/objects.ts";

type Control = HTMLElement & { name?: string; type?: string; value: string; checked?: boolean };

/** Every enabled, named control of a form, whether it changed or not. */
export class FormDataExtended {
  /** Flat: the keys are the controls' names. */
  readonly object: Plain = {};

  constructor(form: HTMLFormElement) {
    const byName = new Map<string, Control[]>();
    for (const control of form.elements as Iterable<Control>) {
      if (!control.name || control.matches("button, fieldset, output, :disabled")) continue;
      byName.set(control.name, [...(byName.get(control.name) ?? []), control]);
    }
    for (const [name, controls] of byName) this.object[name] = valueOfGroup(controls);
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[image.dataset.edit ?? ""] = image.getAttribute("src");
    }
  }
}

function valueOfGroup(controls: Control[]): unknown {
  if (controls.every(({ type }) => type === "radio")) {
    const chosen = controls.find(({ checked }) => checked);
    return chosen ? valueOf(chosen) : null;
  }
  const values = controls.map(valueOf);
  return values.length === 1 ? values[0] : values;
}

function valueOf(control: Control): unknown {
  const { type, value, checked, dataset } = control;
  if (control instanceof HTMLSelectElement && control.multiple) {
    return Array.from(control.selectedOptions, (option) => option.value);
  }
  if (type === "checkbox" && (!control.hasAttribute("value") || dataset.dtype === "Boolean")) return checked;
  if (type === "checkbox" && !checked) return null;
  if (type === "number" || type === "range" || dataset.dtype === "Number") return value === "" ? null : Number(value);
  return dataset.dtype === "Boolean" ? value === "true" : value;
}
