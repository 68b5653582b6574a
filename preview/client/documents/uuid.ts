import { isWorldDocument, uuidSteps } from "../../shared/world.ts";
import { requirePhase } from "../core/phase.ts";
import { fail } from "../core/strictness.ts";
import { packs, type IndexEntry } from "./compendium.ts";
import type { Document } from "./document.ts";
import { worldCollections } from "./world-collections.ts";

const PACK_UUID = /^Compendium\.([^.]+\.[^.]+)\.[^.]+\.([^.]+)\.?(.*)$/;

/** Finds a document of the world, however deeply it is embedded. */
export function findDocument(uuid: string): Document | undefined {
  const [[type, id] = ["", ""], ...steps] = uuidSteps(uuid);
  return isWorldDocument(type) ? steps.reduce(childOf, worldCollections[type].get(id)) : undefined;
}

function childOf(parent: Document | undefined, [type, id]: [string, string]): Document | undefined {
  return parent?._child(type, id);
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  requirePhase("documents", "fromUuid");
  const [, pack, id = "", rest = ""] = PACK_UUID.exec(uuid ?? "") ?? [];
  if (!pack) return findDocument(uuid ?? "") ?? null;
  return uuidSteps(rest).reduce(childOf, await packs.get(pack)?.getDocument(id)) ?? null;
}

/** For a document in a pack this gives only its index entry, even when the document has been loaded. */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): Document | IndexEntry | null {
  requirePhase("documents", "fromUuidSync");
  const [, pack, id, rest] = PACK_UUID.exec(uuid ?? "") ?? [];
  if (!pack) return findDocument(uuid ?? "") ?? null;
  if (rest && strict) fail(`fromUuidSync cannot reach inside a compendium document: ${uuid ?? ""}`);
  return rest ? null : (packs.get(pack)?.index.get(id) ?? null);
}
