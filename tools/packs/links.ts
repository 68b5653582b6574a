import { CALL_LINK, readCallLink } from "../../src/rules/common/call-links.ts";
import { fail } from "../common/problems.ts";
import { isRecord } from "../common/structured.ts";
import { documentId } from "./ids.ts";
import type { Authored } from "./quotes.ts";
import { addressOf, type PackSource, type PageSource } from "./sources.ts";

/** A whole value that stands for a bare UUID, as a field that points at a document needs. */
const REFERENCE = /^@Ref\[(.*)\]$/;
const LINK = /@UUID\[([^\]\n]*)(\]?)/g;
/** Foundry makes a heading's anchor from its words. What it does with punctuation is not relied on. */
const PLAIN_HEADING = /<h[23]>([a-z]+(?:[ -][a-z]+)*)<\/h[23]>/gi;

/** Full UUIDs, by what authors write: `<pack-name>/<slug>`, and in a journal `/<page>` and then `#<heading>`. */
export type LinkTargets = ReadonlyMap<string, string>;

type Target = [written: string, uuid: string];

/** With no `systemId`, they are the UUIDs that the documents will have in a world. */
export function linkTargets(systemId: string | undefined, sources: PackSource[], authored: Authored): LinkTargets {
  return new Map(
    sources.flatMap((source) => {
      const { pack, id, pages } = source;
      const home = systemId ? `Compendium.${systemId}.${pack.name}.` : "";
      const document: Target = [addressOf(source), `${home}${pack.type}.${id}`];
      const allPages = [...pages, ...imagePages(source, authored.get(addressOf(source)))];
      return [document, ...allPages.flatMap((page) => pageTargets(document, page))];
    }),
  );
}

/** These have no file, and are known only from the journal's list. A malformed list is reported when it is compiled. */
function imagePages(source: PackSource, journal: unknown): PageSource[] {
  const listed: unknown[] = isRecord(journal) && Array.isArray(journal.pages) ? journal.pages : [];
  return listed
    .flatMap((page) => (isRecord(page) && page.image ? [String(page.slug)] : []))
    .map((slug) => ({ file: source.file, slug, id: documentId(addressOf(source), slug), html: "" }));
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
  const [, referred] = REFERENCE.exec(data) ?? [];
  if (referred !== undefined) return targets.get(referred) ?? fail(file, `${data} names no document`);

  for (const [written, command = ""] of data.matchAll(CALL_LINK)) {
    if ("problem" in readCallLink(command)) fail(file, `the link ${written} is malformed; see docs/table-tools.md`);
  }
  return data.replace(LINK, (link, target: string, closingBracket: string) => {
    const uuid = targets.get(target);
    if (!uuid || !closingBracket) fail(file, `the link ${link} is broken; write @UUID[<pack-name>/<slug>]{label}`);
    return `@UUID[${uuid}]`;
  });
}
