import { fail } from "../common/problems.ts";
import { isRecord } from "../common/structured.ts";
import type { PackSource } from "./sources.ts";

const LINK = /@UUID\[([^\]\n]*)(\]?)/g;

/** Full UUIDs, by the `<pack-name>/<slug>` that authors write. */
export type LinkTargets = ReadonlyMap<string, string>;

export function linkTargets(systemId: string, sources: PackSource[]): LinkTargets {
  return new Map(
    sources.map(({ pack, slug, id }) => [
      `${pack.name}/${slug}`,
      `Compendium.${systemId}.${pack.name}.${pack.type}.${id}`,
    ]),
  );
}

/** A copy of `data` in which each `@UUID[<pack-name>/<slug>]`, at any depth, holds the full UUID. */
export function resolveLinks(data: unknown, targets: LinkTargets, file: string): unknown {
  if (Array.isArray(data)) return data.map((element) => resolveLinks(element, targets, file));
  if (isRecord(data)) {
    return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, resolveLinks(value, targets, file)]));
  }
  if (typeof data !== "string") return data;

  return data.replace(LINK, (link, target: string, closingBracket: string) => {
    const uuid = targets.get(target);
    if (!uuid || !closingBracket) fail(file, `the link ${link} is broken; write @UUID[<pack-name>/<slug>]{label}`);
    return `@UUID[${uuid}]`;
  });
}
