import type { DocumentName } from "../../shared/world.ts";
import { requireRegistrationOpen } from "../core/phase.ts";
import { fail, report } from "../core/strictness.ts";
import type { Document } from "../documents/document.ts";
import type { ApplicationV2 } from "./application.ts";

export type SheetClass = new (options: { document: Document }) => ApplicationV2;

export interface SheetOptions {
  types?: string[];
  makeDefault?: boolean;
}

const registrations: (SheetOptions & { documentName: DocumentName; sheetClass: SheetClass })[] = [];

export function registerSheet(documentName: DocumentName, sheetClass: SheetClass, options: SheetOptions = {}): void {
  requireRegistrationOpen(`Registering ${sheetClass.name}`);
  if (sheetClass.name.length <= 2) {
    report(`The sheet class "${sheetClass.name}" looks minified. Foundry stores a sheet's choice by class name.`);
  }
  registrations.push({ ...options, documentName, sheetClass });
}

export function findSheetClass(documentName: DocumentName, subtype: unknown): SheetClass | undefined {
  const fitting = registrations.filter(
    (entry) => entry.documentName === documentName && (entry.types?.includes(String(subtype)) ?? true),
  );
  return (fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1))?.sheetClass;
}

export function sheetClassFor({ documentName, uuid, _source }: Document): SheetClass {
  return findSheetClass(documentName, _source.type) ?? fail(`No sheet is registered for ${uuid}`);
}
