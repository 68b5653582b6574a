import * as v from "valibot";
import { fail, failOnAny, mapOrFail } from "../common/problems.ts";
import { parseAs } from "../common/structured.ts";
import { type DocumentKind, Name } from "./document-kind.ts";
import { resolveLinks } from "./links.ts";
import { resolveQuotes } from "./quotes.ts";

const HTML_FORMAT = 1;
const INHERIT_OWNERSHIP = -1;
const SORT_STEP = 100_000;

export const JournalSource = v.strictObject(
  {
    name: Name,
    /** In reading order. */
    pages: v.array(v.strictObject({ slug: v.string(), name: Name })),
    /** The packs whose Items each link to it. */
    explains: v.optional(v.array(v.string()), []),
  },
  "must hold one journal, with name and pages",
);

export const journal: DocumentKind = {
  collection: "journal",
  compile(authored, source, { targets, quotable, stamp }) {
    const { name, pages: contents } = parseAs(JournalSource, authored, source.file);
    const misfiled = source.pages.filter((page) => contents.filter(({ slug }) => slug === page.slug).length !== 1);
    failOnAny(misfiled.map(({ file }) => ({ file, cause: `must be listed once in the pages of ${source.file}` })));

    const pages = mapOrFail(contents.entries(), ([index, listed]) => {
      const page = source.pages.find(({ slug }) => slug === listed.slug);
      if (!page) fail(source.file, `the page "${listed.slug}" has no file ${source.slug}/${listed.slug}.html`);
      const html = onOneLine(resolveQuotes(page.html, quotable, page.file));
      return {
        _id: page.id,
        _key: `!journal.pages!${source.id}.${page.id}`,
        name: listed.name,
        type: "text",
        sort: (index + 1) * SORT_STEP,
        title: { show: true, level: 1 },
        text: { format: HTML_FORMAT, content: resolveLinks(html, targets, page.file) },
        ownership: { default: INHERIT_OWNERSHIP },
        ...stamp,
      };
    });
    return { name, sort: 0, pages };
  },
};

/** The formatter wraps lines anywhere, even inside a link's label. */
function onOneLine(html: string): string {
  return html.replace(/\s*\n\s*/g, " ").trim();
}
