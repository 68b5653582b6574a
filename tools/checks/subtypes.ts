import { descendants } from "../../preview/data/fields/descendants.ts";
import { HTMLField } from "../../preview/data/fields/scalars.ts";
import { type Manifest, MANIFEST_FILE } from "../common/manifest.ts";
import { type Model, type Models, MODELS_FILE } from "../common/models.ts";
import type { Problem } from "../common/problems.ts";
import { ENGLISH, readLanguageKeys } from "./language-file.ts";

/** The manifest, the models and the labels must agree on the subtypes, and on which fields hold HTML. */
export function checkSubtypes(root: string, manifest: Manifest, models: Models): Problem[] {
  const declared = byDottedName(manifest.documentTypes);
  const modelled = byDottedName(models);
  const labels = readLanguageKeys(root, ENGLISH).filter((key) => key.startsWith("TYPES."));
  const labelled = new Set(labels.map((key) => key.slice("TYPES.".length)));

  const problems: Problem[] = [];
  for (const name of new Set([...declared.keys(), ...modelled.keys(), ...labelled])) {
    const subtype = declared.get(name);
    const model = modelled.get(name);
    if (!subtype) {
      problems.push({ file: model ? MODELS_FILE : ENGLISH, cause: `${name} is not in system.json's documentTypes` });
      continue;
    }
    if (!labelled.has(name)) problems.push({ file: ENGLISH, cause: `the label TYPES.${name} is missing` });
    if (model) problems.push(...checkHtmlFields(name, model, subtype.htmlFields ?? []));
    else problems.push({ file: MODELS_FILE, cause: `${name} is in documentTypes, but has no model` });
  }
  return problems;
}

/** `{ Actor: { npc } }` becomes a map from "Actor.npc". */
function byDottedName<Value>(documents: Record<string, Record<string, Value>>): Map<string, Value> {
  return new Map(
    Object.entries(documents).flatMap(([documentName, subtypes]) =>
      Object.entries(subtypes).map(([type, value]) => [`${documentName}.${type}`, value] as const),
    ),
  );
}

/** Foundry's server sanitises only the paths that the manifest lists. */
function checkHtmlFields(name: string, model: Model, listed: string[]): Problem[] {
  const actual = descendants(model.defineSchema()).flatMap(([path, field]) =>
    field instanceof HTMLField ? [path] : [],
  );
  const causes = [
    ...actual.filter((path) => !listed.includes(path)).map((path) => `htmlFields of ${name} must list "${path}"`),
    ...listed.filter((path) => !actual.includes(path)).map((path) => `${name} has no HTMLField at "${path}"`),
  ];
  return causes.map((cause) => ({ file: MANIFEST_FILE, cause }));
}
