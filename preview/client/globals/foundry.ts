/** The `foundry` namespace. */
import { DataModel, fields, TypeDataModel } from "../../data/index.ts";
import * as objects from "../../data/objects.ts";
import type { DocumentName } from "../../shared/world.ts";
import { instances } from "../applications/application-base.ts";
import { ApplicationV2 } from "../applications/application.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { DocumentSheetV2 } from "../applications/document-sheet.ts";
import { FormDataExtended } from "../applications/form-data.ts";
import { HandlebarsApplicationMixin } from "../applications/handlebars-mixin.ts";
import { ProseMirrorElement } from "../applications/prose-mirror.ts";
import { registerSheet, type SheetClass, type SheetOptions } from "../applications/sheet-registry.ts";
import { ActorSheetV2, ItemSheetV2 } from "../applications/sheets.ts";
import { getTemplate, loadTemplates, renderTemplate } from "../applications/templates.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { escapeHTML } from "../core/html.ts";
import { Roll } from "../core/roll.ts";
import { generation } from "../core/session.ts";
import { guard, refuseOptions } from "../core/strictness.ts";
import { Document } from "../documents/document.ts";
import { ForcedDeletion, ForcedReplacement } from "../documents/operators.ts";
import { fromUuid, fromUuidSync } from "../documents/uuid.ts";
import { CONST, coreDocuments } from "./config.ts";

function debounce<Args extends unknown[]>(action: (...args: Args) => void, delay: number): (...args: Args) => void {
  let timer: number | undefined;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = window.setTimeout(() => action.apply(this, args), delay);
  };
}

function mergeObject(original: objects.Plain, other?: objects.Plain, options: objects.MergeOptions = {}): object {
  refuseOptions("mergeObject", options, ["performDeletions", "applyOperators", "insertValues", "enforceTypes"]);
  return objects.mergeObject(original, other, options);
}

function collectionClass(name: string, documentName: DocumentName): object {
  return guard(`foundry.documents.collections.${name}`, {
    registerSheet: (_scope: string, sheetClass: SheetClass, options?: SheetOptions) =>
      registerSheet(documentName, sheetClass, options),
  });
}

const { deepClone, expandObject, flattenObject, getProperty, hasProperty, isEmpty, randomID, setProperty } = objects;

export const foundry = guard("foundry", {
  CONST,
  abstract: guard("foundry.abstract", { DataModel, TypeDataModel, Document }),
  data: guard("foundry.data", {
    fields: guard("foundry.data.fields", { ...fields }),
    ...(generation === 14 && { operators: guard("foundry.data.operators", { ForcedDeletion, ForcedReplacement }) }),
  }),
  dice: guard("foundry.dice", { Roll }),
  documents: guard("foundry.documents", {
    ...coreDocuments,
    collections: guard("foundry.documents.collections", {
      Actors: collectionClass("Actors", "Actor"),
      Items: collectionClass("Items", "Item"),
    }),
  }),
  applications: guard("foundry.applications", {
    instances,
    api: guard("foundry.applications.api", { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin }),
    sheets: guard("foundry.applications.sheets", { ActorSheetV2, ItemSheetV2 }),
    ux: guard("foundry.applications.ux", { FormDataExtended, TextEditor }),
    elements: guard("foundry.applications.elements", {
      HTMLProseMirrorElement: ProseMirrorElement,
      ...(generation === 14 && { AdoptableHTMLElement: class extends HTMLElement {} }),
    }),
    handlebars: guard("foundry.applications.handlebars", { getTemplate, loadTemplates, renderTemplate }),
  }),
  utils: guard("foundry.utils", {
    debounce,
    deepClone,
    escapeHTML,
    expandObject,
    flattenObject,
    fromUuid,
    fromUuidSync,
    getProperty,
    hasProperty,
    isEmpty,
    mergeObject,
    randomID,
    setProperty,
  }),
});
