/** A write arriving from the server, on every client: the mirror, the documents, their `_on` methods, the hooks. */
import { isWorldDocument, joinUuid, listOf, uuidSteps, type Source } from "../../shared/world.ts";
import { applyWrite, type Write } from "../../shared/writes.ts";
import { announceChange } from "../core/changed.ts";
import { attempt, Hooks } from "../core/hooks.ts";
import { world } from "../core/session.ts";
import { expectSuper } from "../core/strictness.ts";
import type { Document } from "./document.ts";
import { decodeChanges } from "./operators.ts";
import type { WriteOptions } from "./outgoing.ts";
import type { TokenDocument } from "./token.ts";
import { dropLostTargets } from "./targets.ts";
import { findDocument } from "./uuid.ts";
import { scenes, worldCollections } from "./world-collections.ts";

const CALLBACKS = { create: "_onCreate", update: "_onUpdate", delete: "_onDelete" } as const;

/** Returns the documents that were written. */
export function receiveWrite(write: Write, userId: string): Document[] {
  const uuids = write.entries.map(({ _id }) => joinUuid(write.parentUuid, write.type, _id));
  const before = uuids.map(findDocument);
  applyWrite(world, write);
  const dependents = (write.parentUuid ? [write.parentUuid] : uuids).flatMap(refreshRoot);
  const written = write.action === "delete" ? before : uuids.map(findDocument);

  const parent = write.parentUuid ? findDocument(write.parentUuid) : null;
  const options = { ...write.options, parent };
  for (const [index, entry] of write.entries.entries()) {
    const document = written[index];
    if (document) announce(write, document, entry, options, userId);
  }

  if (write.options.render !== false) {
    const renderContext = `${write.action}${write.type}`;
    for (let holder = parent; holder; holder = holder.parent) holder.render(false, { renderContext });
    for (const token of dependents) token._synthetic?.render(false, { renderContext });
  }
  dropLostTargets();
  announceChange();
  return written.filter((document) => document !== undefined);
}

/** Rebuilds the world document that holds `uuid`. Returns the unlinked tokens that inherit from it. */
function refreshRoot(uuid: string): TokenDocument[] {
  const [type = "", id = ""] = uuidSteps(uuid)[0] ?? [];
  if (!isWorldDocument(type)) return [];
  const stored = listOf(world, type).find(({ _id }) => _id === id);
  worldCollections[type]._followOne(id, stored);
  worldCollections[type].get(id)?._prepareSafely();
  if (type !== "Actor") return [];

  const dependents = scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === id));
  for (const token of dependents) token._refreshSynthetic();
  return dependents;
}

function announce({ action, type }: Write, document: Document, entry: Source, options: WriteOptions, by: string): void {
  const changed = decodeChanges(entry);
  attempt(`${type}#${CALLBACKS[action]}`, () => {
    const checkSuper = expectSuper(document, CALLBACKS[action]);
    if (action === "delete") document._onDelete(options, by);
    else document[CALLBACKS[action]](changed, options, by);
    checkSuper();
  });
  Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? [changed] : []), options, by);
}
