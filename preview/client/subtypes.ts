/** Checks the subtypes that the system registered against its manifest, and gives their fields labels. */
import type { DataField } from "../data/fields/base.ts";
import { ArrayField, SchemaField, TypedObjectField } from "../data/fields/containers.ts";
import { HTMLField } from "../data/fields/scalars.ts";
import type { TypeDataModel } from "../data/type-model.ts";
import type { DocumentName } from "../shared/world.ts";
import { findSheetClass } from "./applications/sheet-registry.ts";
import { i18n } from "./core/i18n.ts";
import { manifest } from "./core/session.ts";
import { report } from "./core/strictness.ts";
import { dataModels } from "./documents/registry.ts";

/** Every field below `field`, with its path. An element of a list or a map is `*`. */
function descendants(field: DataField, path: string[] = []): [path: string, field: DataField][] {
  const hasElement = field instanceof ArrayField || field instanceof TypedObjectField;
  const children = field instanceof SchemaField ? field.fields : hasElement ? { "*": field.element } : {};
  return Object.entries<DataField>(children).flatMap(([name, child]) => [
    [[...path, name].join("."), child] as [string, DataField],
    ...descendants(child, [...path, name]),
  ]);
}

export function checkSubtypes(): void {
  for (const [documentName, models] of Object.entries(dataModels)) {
    const declared = Object.keys(manifest.documentTypes[documentName] ?? {});
    for (const subtype of new Set([...declared, ...Object.keys(models)])) {
      for (const problem of problemsOf(documentName as DocumentName, subtype, models[subtype])) {
        report(`The ${documentName} subtype "${subtype}" ${problem}`);
      }
    }
  }
}

function* problemsOf(documentName: DocumentName, subtype: string, model?: typeof TypeDataModel): Generator<string> {
  const declaration = manifest.documentTypes[documentName]?.[subtype];
  if (!declaration) yield "has a data model, but is not in the manifest's documentTypes";
  if (!model) yield "is in the manifest, but had no data model by the end of init";
  if (!i18n.has(`TYPES.${documentName}.${subtype}`)) yield `has no label at TYPES.${documentName}.${subtype}`;
  if (documentName !== "ChatMessage" && !findSheetClass(documentName, subtype)) yield "has no sheet";
  for (const [path, field] of model ? descendants(model.schema) : []) {
    if (field instanceof HTMLField && !declaration?.htmlFields.includes(path)) {
      yield `has the HTMLField "${path}", which is missing from its htmlFields and would not be sanitised`;
    }
  }
}

export function localizeFields(): void {
  for (const model of Object.values(dataModels).flatMap((models) => Object.values(models))) {
    for (const [path, field] of descendants(model.schema)) {
      for (const text of ["label", "hint"] as const) {
        const keys = model.LOCALIZATION_PREFIXES.map((prefix) => `${prefix}.FIELDS.${path}.${text}`);
        const key = keys.findLast((candidate) => i18n.has(candidate.replaceAll("*", "element")));
        if (key) field[text] = i18n.localize(key.replaceAll("*", "element"));
      }
    }
  }
}
