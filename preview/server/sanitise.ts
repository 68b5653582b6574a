/** Foundry sanitises a message's or a page's text, a table's descriptions and the `htmlFields` of the manifest. Every other string is stored as sent. */
import sanitizeHtml from "sanitize-html";
import { REPLACE } from "../data/changes.ts";
import type { Plain } from "../data/objects.ts";
import { COLLECTION_KEYS, EMBEDDED_DOCUMENTS, type DocumentName } from "../shared/world.ts";
import type { Manifest } from "./manifest.ts";

const CONTROL_ATTRIBUTES = ["type", "name", "value", "checked", "selected", "disabled", "placeholder"];

const RULES: sanitizeHtml.IOptions = {
  allowedTags: [
    ...sanitizeHtml.defaults.allowedTags,
    ...["button", "del", "details", "img", "input", "ins", "label", "option", "select", "summary"],
  ],
  allowedAttributes: {
    "*": ["class", "id", "title", "role", "data-*", "aria-*"],
    a: ["href", "target"],
    img: ["src", "alt", "width", "height"],
    details: ["open"],
    td: ["colspan", "rowspan"],
    th: ["colspan", "rowspan", "scope"],
    button: CONTROL_ATTRIBUTES,
    input: CONTROL_ATTRIBUTES,
    option: CONTROL_ATTRIBUTES,
    select: CONTROL_ATTRIBUTES,
  },
};

const CORE_HTML_FIELDS: Partial<Record<DocumentName, string[]>> = {
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  RollTable: ["description"],
  TableResult: ["description"],
};

/** Changes `data` in place. It may be a whole document or the changes of an update. */
export function sanitiseDocument(manifest: Manifest, type: DocumentName, subtype: unknown, data: Plain): void {
  const declared = manifest.documentTypes[type]?.[String(subtype)]?.htmlFields ?? [];
  const paths = [...declared.map((path) => `system.${path}`), ...(CORE_HTML_FIELDS[type] ?? [])];
  for (const path of paths) sanitiseAt(data, path.split("."));

  for (const childType of EMBEDDED_DOCUMENTS[type] ?? []) {
    const children = (data[COLLECTION_KEYS[childType]] ?? []) as Plain[];
    for (const child of children) sanitiseDocument(manifest, childType, child.type, child);
  }
}

function sanitiseAt(holder: unknown, [step = "", ...rest]: string[]): void {
  if (typeof holder !== "object" || holder === null) return;
  for (const [key, value] of Object.entries(holder)) {
    if (step !== "*" && key !== step && key !== `${REPLACE}${step}`) continue;
    if (rest.length > 0) sanitiseAt(value, rest);
    else if (typeof value === "string") Reflect.set(holder, key, sanitizeHtml(value, RULES));
  }
}
