/** Finds stored documents and applies writes to them. The server and every client run this same code. */
import { applyChanges } from "../data/changes.ts";
import { deepClone, type Plain } from "../data/objects.ts";
import { deltaOf, storeChild, syntheticSource } from "./delta.ts";
import {
  EMBEDDED_DOCUMENTS,
  isWorldDocument,
  listOf,
  uuidSteps,
  type DocumentName,
  type Source,
  type World,
} from "./world.ts";

export type Action = "create" | "update" | "delete";

export interface Write<Entry extends Plain = Source> {
  action: Action;
  type: DocumentName;
  parentUuid: string | null;
  /** Whole documents to create, changes with an `_id` to update, or just an `_id` to delete. */
  entries: Entry[];
  options: Plain;
}

export interface Located {
  type: DocumentName;
  source: Source;
  parent?: Located;
  /** A token or a combatant has no ownership of its own, and takes that of this actor. */
  actor?: Plain;
}

export function canHold(parent: Located | undefined, type: string): type is DocumentName {
  if (!parent) return isWorldDocument(type);
  return EMBEDDED_DOCUMENTS[parent.type]?.some((embedded) => embedded === type) ?? false;
}

export function locate(world: World, uuid: string): Located | undefined {
  let found: Located | undefined;
  for (const [type, id] of uuidSteps(uuid)) {
    found = locateChild(world, found, type, id);
    if (!found) return undefined;
  }
  return found;
}

function locateChild(world: World, parent: Located | undefined, type: string, id: string): Located | undefined {
  if (parent?.type === "Token" && type === "Actor") {
    const isSynthetic = !parent.source.actorLink && parent.actor?._id === id;
    return isSynthetic ? { type, source: parent.actor as Source, parent } : undefined;
  }
  if (!canHold(parent, type)) return undefined;
  const source = listOf(parent?.source ?? world, type).find(({ _id }) => _id === id);
  return source && { type, source, parent, actor: actorBehind(world, type, source) };
}

function actorBehind(world: World, type: DocumentName, source: Source): Plain | undefined {
  if (type === "Token") return actorOfToken(world, source);
  if (type !== "Combatant") return undefined;
  const token = locate(world, `Scene.${String(source.sceneId)}.Token.${String(source.tokenId)}`);
  return token?.actor ?? world.actors.find(({ _id }) => _id === source.actorId);
}

function actorOfToken(world: World, token: Source): Source | undefined {
  const base = world.actors.find(({ _id }) => _id === token.actorId);
  return base && !token.actorLink ? syntheticSource(base, deltaOf(token)) : base;
}

/** Changes `world` in place. The write must already have been checked against it. */
export function applyWrite(world: World, write: Write): void {
  const parent = write.parentUuid ? locate(world, write.parentUuid) : undefined;
  for (const entry of write.entries) {
    if (parent?.type === "Token") {
      applyChanges(deltaOf(parent.source), { ...entry, _id: undefined });
    } else {
      applyEntry(listOf(parent?.source ?? world, write.type), write, entry);
      keepInDelta({ type: write.type, source: entry, parent });
    }
  }
}

function applyEntry(siblings: Source[], { action, options }: Write, entry: Source): void {
  const stored = siblings.find(({ _id }) => _id === entry._id);
  if (action === "create") siblings.push(deepClone(entry));
  else if (stored && action === "update" && options.recursive === false) Object.assign(stored, deepClone(entry));
  else if (stored && action === "update") applyChanges(stored, entry);
  else if (stored) siblings.splice(siblings.indexOf(stored), 1);
}

/** A synthetic actor is only a copy, so a write to anything inside it has to be carried over to its token. */
function keepInDelta({ type, source, parent }: Located): void {
  if (parent?.parent?.type === "Token") storeChild(deltaOf(parent.parent.source), parent.source, type, source._id);
  else if (parent) keepInDelta(parent);
}
