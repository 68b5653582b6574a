import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Schema } from "../../preview/data/fields/containers.ts";
import { DataModel, fields, TypeDataModel } from "../../preview/data/index.ts";
import { fail, messageOf } from "./problems.ts";

export const MODELS_FILE = "src/foundry/models.ts";

/** What the tools ask of a data model. Declared here so that they compile without Foundry's types. */
export interface Model {
  new (source: object): { toObject(): Record<string, unknown> };
  defineSchema(): Schema;
  /** Mistakes in pack content that a schema cannot express. */
  contentProblems?(system: unknown): string[];
}

/** Models by document name, then by subtype. */
export type Models = Record<string, Record<string, Model>>;

/** Runs the system's real data models, on the preview's data layer. */
export async function loadModels(root: string): Promise<Models> {
  Object.assign(globalThis, { foundry: { abstract: { DataModel, TypeDataModel }, data: { fields } } });
  const { dataModels } = (await import(pathToFileURL(path.join(root, MODELS_FILE)).href).catch((error: unknown) =>
    fail(MODELS_FILE, `must load with no more of Foundry than its data layer, but: ${messageOf(error)}`),
  )) as { dataModels?: Models };
  return dataModels ?? fail(MODELS_FILE, "does not export dataModels");
}
