/** Checks the subtypes that the system registered against its manifest. */
import { descendants } from "../data/fields/descendants.ts";
import { HTMLField } from "../data/fields/scalars.ts";
import type { TypeDataModel } from "../data/type-model.ts";
import type { DocumentName } from "../shared/world.ts";
import { findSheetClass } from "./applications/sheet-registry.ts";
import { i18n } from "./core/i18n.ts";
import { manifest } from "./core/session.ts";
import { report } from "./core/strictness.ts";
import { dataModels } from "./documents/registry.ts";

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
  for (const [path, field] of model ? descendants(model.schema.fields) : []) {
    if (field instanceof HTMLField && !declaration?.htmlFields.includes(path)) {
      yield `has the HTMLField "${path}", which is missing from its htmlFields and would not be sanitised`;
    }
  }
}
