import { fail } from "../common/problems.ts";
import { isRecord } from "../common/structured.ts";
import type { PackSource, PageSource } from "./sources.ts";

const LINK = /@UUID\[([^\]\n]*)(\]?)/g;
/** Foundry makes a heading's anchor from its words. What it does with punctuation is not relied on. */
const PLAIN_HEADING = /<h[23]>([a-z]+(?:[ -][a-z]+)*)<\/h[23]>/gi;

/** Full UUIDs, by what authors write: `<pack-name>/<slug>`, and in a journal `/<page>` and then `#<heading>`. */
export type LinkTargets = ReadonlyMap<string, string>;

type Target = [written: string, uuid: string];

export function linkTargets(systemId: string, sources: PackSource[]): LinkTargets {
  return new Map(
    sources.flatMap(({ pack, slug, id, pages }) => {
      const document: Target = [`${pack.name}/${slug}`, `Compendium.${systemId}.${pack.name}.${pack.type}.${id}`];
      return [document, ...pages.flatMap((page) => pageTargets(document, page))];
    }),
  );
}

function pageTargets([journal, uuid]: Target, { slug, id, html }: PageSource): Target[] {
  const anchors = headingsIn(html).map((words) => `#${anchorOf(words)}`);
  return ["", ...anchors].map((anchor) => [`${journal}/${slug}${anchor}`, `${uuid}.JournalEntryPage.${id}${anchor}`]);
}

export function headingsIn(html: string): string[] {
  return Array.from(html.matchAll(PLAIN_HEADING), ([, words = ""]) => words);
}

export function anchorOf(heading: string): string {
  return heading.toLowerCase().replaceAll(" ", "-");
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
