/** A write on its way out: the `_pre` method, the `pre` hook, validation, and then the server. */
import { DataModel } from "../../data/model.ts";
import { expandObject, isEmpty, type Plain } from "../../data/objects.ts";
import { COLLECTION_KEYS, EMBEDDED_DOCUMENTS, joinUuid, type DocumentName } from "../../shared/world.ts";
import type { Action } from "../../shared/writes.ts";
import { askServer } from "../core/ask-server.ts";
import { Hooks } from "../core/hooks.ts";
import { userId } from "../core/session.ts";
import { expectSuper, fail, refuseOptions, unimplemented } from "../core/strictness.ts";
import type { Document } from "./document.ts";
import { encodeChanges } from "./operators.ts";
import { documentClasses } from "./registry.ts";
import { findDocument } from "./uuid.ts";
import { currentUser } from "./world-collections.ts";

export interface WriteOptions extends Plain {
  parent?: Document | null;
  pack?: string | null;
  keepId?: boolean;
  render?: boolean;
}

export async function createDocuments(type: DocumentName, batch: object[], given: WriteOptions): Promise<Document[]> {
  const options = checkedOptions(given);
  const entries: Plain[] = [];
  for (const original of batch) {
    const data = original instanceof DataModel ? original.toObject() : expandObject(original);
    if (!options.keepId) delete data._id;
    const document = unlessInvalid(type, () => new documentClasses[type](data, { parent: options.parent }));
    if (!document) continue;
    const ask = (): Promise<unknown> => document._preCreate(data, options, currentUser());
    if (await isAllowed(document, "Create", ask, [data, options])) entries.push(document.toObject());
  }
  return send("create", type, entries, options);
}

export async function updateDocuments(type: DocumentName, batch: Plain[], given: WriteOptions): Promise<Document[]> {
  const options = checkedOptions(given);
  const entries: Plain[] = [];
  for (const update of batch) {
    const document = existing(type, update._id, options);
    const changes = expandObject(update);
    const inlineChildren = EMBEDDED_DOCUMENTS[type]?.find((name) => COLLECTION_KEYS[name] in changes);
    if (inlineChildren) unimplemented(`writing ${inlineChildren} documents through an update of their parent`);

    const ask = (): Promise<unknown> => document._preUpdate(changes, options, currentUser());
    if (!(await isAllowed(document, "Update", ask, [changes, options]))) continue;
    const difference = unlessInvalid(type, () => document.updateSource(changes, { dryRun: true }));
    if (!difference || isEmpty(difference)) continue;
    if ("type" in difference) unimplemented("changing the type of a document");
    entries.push({ ...encodeChanges(difference), _id: document.id });
  }
  return send("update", type, entries, options);
}

/** Puts whole documents, with their children, in the place of those that have the same ids. Only an import does. */
export async function overwriteDocuments(type: DocumentName, batch: Plain[]): Promise<Document[]> {
  const options = { render: true, diff: false, recursive: false };
  const entries: Plain[] = [];
  for (const data of batch) {
    const document = existing(type, data._id, options);
    const ask = (): Promise<unknown> => document._preUpdate(data, options, currentUser());
    if (!(await isAllowed(document, "Update", ask, [data, options]))) continue;
    const replacement = unlessInvalid(type, () => new documentClasses[type](data, { unprepared: true }));
    if (replacement) entries.push(replacement.toObject());
  }
  return send("update", type, entries, options);
}

export async function deleteDocuments(type: DocumentName, ids: unknown[], given: WriteOptions): Promise<Document[]> {
  const options = checkedOptions(given);
  const entries: Plain[] = [];
  for (const id of ids) {
    const document = existing(type, id, options);
    const ask = (): Promise<unknown> => document._preDelete(options, currentUser());
    if (await isAllowed(document, "Delete", ask, [options])) entries.push({ _id: id });
  }
  return send("delete", type, entries, options);
}

function checkedOptions(options: WriteOptions): WriteOptions {
  refuseOptions("a write", options, ["diff", "recursive", "noHook", "deleteAll", "rollMode", "messageMode"]);
  const pack = options.pack ?? options.parent?.pack;
  if (pack) fail(`The compendium ${pack} is locked`);
  return { render: true, ...options };
}

function existing(type: DocumentName, id: unknown, { parent }: WriteOptions): Document {
  const uuid = joinUuid(parent?.uuid, type, String(id));
  const document = findDocument(uuid);
  if (!document) throw new Error(`${uuid} does not exist`);
  return document;
}

/** Invalid data does not reject the write. It is reported, and the document is left out of the result. */
function unlessInvalid<Result>(type: DocumentName, action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    Hooks.onError(`writing a ${type}`, error, { notify: "error" });
    return undefined;
  }
}

async function isAllowed(
  document: Document,
  verb: Capitalize<Action>,
  askDocument: () => Promise<unknown>,
  hookArguments: unknown[],
): Promise<boolean> {
  const checkSuper = expectSuper(document, `_pre${verb}`);
  if ((await askDocument()) === false) return false;
  checkSuper();
  return Hooks.call(`pre${verb}${document.documentName}`, document, ...hookArguments, userId);
}

async function send(action: Action, type: DocumentName, entries: Plain[], given: WriteOptions): Promise<Document[]> {
  if (entries.length === 0) return [];
  const { parent, pack, ...options } = given;
  const write = { action, type, parentUuid: parent?.uuid ?? null, entries, options };
  const written = (await askServer({ kind: "write", write })) as Document[];
  if (options.renderSheet) for (const document of written) void document.sheet.render({ force: true });
  return written;
}
