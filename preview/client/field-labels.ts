import { descendants } from "../data/fields/descendants.ts";
import { i18n } from "./core/i18n.ts";
import { dataModels } from "./documents/registry.ts";

/** Gives each model's fields the labels and hints that lie under its `LOCALIZATION_PREFIXES`. */
export function localizeFields(): void {
  for (const model of Object.values(dataModels).flatMap((models) => Object.values(models))) {
    for (const [path, field] of descendants(model.schema.fields)) {
      for (const text of ["label", "hint"] as const) {
        const keys = model.LOCALIZATION_PREFIXES.map((prefix) => `${prefix}.FIELDS.${path}.${text}`);
        const key = keys.findLast((candidate) => i18n.has(candidate.replaceAll("*", "element")));
        if (key) field[text] = i18n.localize(key.replaceAll("*", "element"));
      }
    }
  }
}
