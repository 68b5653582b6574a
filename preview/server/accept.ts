/** Decides whether a requested write may happen, and completes it as the server of Foundry would. */
import { hasProperty, isValidId, randomID, type Plain } from "../data/objects.ts";
import { isGM, mayWrite, OWNERSHIP } from "../shared/permissions.ts";
import { joinUuid, type Source, type UserSource, type World } from "../shared/world.ts";
import { canHold, locate, type Located, type Write } from "../shared/writes.ts";
import { Refusal } from "./errors.ts";
import type { Manifest } from "./manifest.ts";
import { sanitiseDocument } from "./sanitise.ts";

export interface WriteContext {
  world: World;
  manifest: Manifest;
  user: UserSource;
}

const OWNED_DOCUMENTS = ["Actor", "Item", "JournalEntry", "Macro", "RollTable", "Scene"];

/** Throws a Refusal unless every entry is acceptable. */
export function acceptWrite(context: WriteContext, request: Write<Plain>): Write {
  const accept = request.action === "create" ? acceptNew : acceptExisting;
  const entries = request.entries.map((entry) => accept(context, request, structuredClone(entry)));
  if (request.action === "create" && new Set(entries.map(({ _id }) => _id)).size < entries.length) {
    throw new Refusal(`Two new ${request.type} documents have the same _id`);
  }
  return { ...request, entries };
}

function acceptNew(context: WriteContext, { type, parentUuid, options }: Write<Plain>, entry: Plain): Source {
  const { world, manifest, user } = context;
  const parent = parentUuid ? existing(world, parentUuid) : undefined;
  if (!canHold(parent, type)) throw new Refusal(`${parentUuid ?? "The world"} cannot hold a ${String(type)}`);

  const id = options.keepId && entry._id ? entry._id : randomID();
  if (!isValidId(id)) throw new Refusal(`The _id of a new ${type} must be 16 letters and digits`);
  const uuid = joinUuid(parentUuid, type, id);
  if (locate(world, uuid)) throw new Refusal(`${uuid} already exists`);

  const source: Source = { ...entry, _id: id };
  const subtype = typeof source.type === "string" ? source.type : "base";
  const needsSubtype = type === "Actor" || type === "Item" || (type === "ChatMessage" && subtype !== "base");
  if (needsSubtype && !manifest.documentTypes[type]?.[subtype]) {
    throw new Refusal(`"${subtype}" is not among the manifest's documentTypes for ${type}`);
  }
  authorise(context, "create", { type, source, parent }, source);

  if (!parent && OWNED_DOCUMENTS.includes(type)) {
    source.ownership = { ...(source.ownership as object), [user._id]: OWNERSHIP.OWNER };
  }
  source._stats = { ...(source._stats as object), ...stamp(user), createdTime: Date.now() };
  sanitiseDocument(manifest, type, subtype, source);
  return source;
}

function acceptExisting(context: WriteContext, { action, type, parentUuid }: Write<Plain>, entry: Plain): Source {
  const target = existing(context.world, joinUuid(parentUuid, type, String(entry._id)));
  const { _id } = target.source;
  authorise(context, action, target, entry);
  if (action === "delete") {
    if (target.parent?.type === "Token") throw new Refusal("A token's actor cannot be deleted: delete the token");
    return { _id };
  }
  if ("==_id" in entry || "-=_id" in entry) throw new Refusal(`The _id of a ${type} cannot be changed`);
  sanitiseDocument(context.manifest, type, target.source.type, entry);
  return { ...entry, _id, _stats: { ...(entry._stats as object), ...stamp(context.user) } };
}

function existing(world: World, uuid: string): Located {
  const found = locate(world, uuid);
  if (!found) throw new Refusal(`${uuid} does not exist`);
  return found;
}

function authorise({ manifest, user }: WriteContext, action: Write["action"], target: Located, data: Plain): void {
  const gmOnlyFields = manifest.documentTypes[target.type]?.[String(target.source.type)]?.gmOnlyFields ?? [];
  const trespasses = !isGM(user) && gmOnlyFields.some((path) => hasProperty(data.system, path));
  if (trespasses || !mayWrite(user, action, target, data)) {
    throw new Refusal(`User ${user.name} lacks permission to ${action} ${target.type} [${target.source._id}]`);
  }
}

function stamp(user: UserSource): Plain {
  return { modifiedTime: Date.now(), lastModifiedBy: user._id };
}
