/** The classes and models in use for each kind of document. `CONFIG.Actor` and its like are views of this. */
import type { TypeDataModel } from "../../data/type-model.ts";
import type { DocumentName } from "../../shared/world.ts";
import type { Document } from "./document.ts";

export const documentClasses = {} as Record<DocumentName, typeof Document>;

export type Models = Record<string, typeof TypeDataModel>;

export const dataModels = { Actor: {} as Models, Item: {} as Models, ChatMessage: {} as Models };

export function modelFor(documentName: DocumentName, subtype: unknown): typeof TypeDataModel | undefined {
  return (dataModels as Partial<Record<DocumentName, Models>>)[documentName]?.[String(subtype)];
}
