import { fail, mapOrFail } from "../common/problems.ts";
import { isRecord, parseAs } from "../common/structured.ts";
import { JournalSource } from "./journal.ts";
import { anchorOf, headingsIn } from "./links.ts";
import type { Authored } from "./quotes.ts";
import { addressOf, JOURNAL, type PackSource } from "./sources.ts";

/** A link to each page and heading of a journal, by its words. Of two alike, a page or else the first is kept. */
function placesIn(journal: PackSource, contents: { slug: string; name: string }[]): Map<string, string> {
  const link = (place: string, page: string): string => `@UUID[${addressOf(journal)}/${place}]{Rulebook: ${page}}`;
  const pages = contents.map(({ slug, name }) => [name, link(slug, name)] as const);
  const headings = contents.flatMap(({ slug, name }) =>
    headingsIn(journal.pages.find((page) => page.slug === slug)?.html ?? "").map(
      (words) => [words, link(`${slug}#${anchorOf(words)}`, name)] as const,
    ),
  );
  return new Map([...pages, ...headings].reverse());
}

function linked(item: unknown, { file }: PackSource, places: Map<string, string>, journal: PackSource): unknown {
  // A malformed Item is reported when it is compiled.
  if (!isRecord(item) || !isRecord(item.system) || typeof item.name !== "string") return item;
  const link = places.get(item.name) ?? fail(file, `${journal.file} has no page or heading named "${item.name}"`);
  const description = typeof item.system.description === "string" ? item.system.description.trim() : "";
  return { ...item, system: { ...item.system, description: `${description}<p>${link}</p>` } };
}

/** Ends the description of each Item in a pack that a journal `explains` with a link to the place that bears its name. */
export function withRulebookLinks(sources: PackSource[], authored: Authored): Authored {
  const journals = sources.filter(({ pack }) => pack.type === JOURNAL);
  const changed = mapOrFail(journals, (journal) => {
    const { pages, explains } = parseAs(JournalSource, authored.get(addressOf(journal)), journal.file);
    const places = placesIn(journal, pages);
    const items = explains.flatMap((name) => {
      const own = sources.filter(({ pack }) => pack.name === name && pack.type === "Item");
      return own.length > 0 ? own : fail(journal.file, `explains "${name}", which is not a pack of Items`);
    });
    return mapOrFail(
      items,
      (item) => [addressOf(item), linked(authored.get(addressOf(item)), item, places, journal)] as const,
    );
  });
  return new Map([...authored, ...changed.flat()]);
}
