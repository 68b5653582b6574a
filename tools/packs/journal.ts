import * as v from "valibot";
import { sortAt } from "../../preview/shared/sort.ts";
import { fail, failOnAny, mapOrFail } from "../common/problems.ts";
import { parseAs } from "../common/structured.ts";
import type { Compilation, DocumentKind } from "./document-kind.ts";
import { documentId } from "./ids.ts";
import { resolveLinks } from "./links.ts";
import { resolveQuotes } from "./quotes.ts";
import { Image, Name } from "./schemas.ts";
import { addressOf, type PackSource } from "./sources.ts";

const HTML_FORMAT = 1;
const INHERIT_OWNERSHIP = -1;

const Page = v.strictObject({
  slug: v.string(),
  name: Name,
  /** With this the page is a picture, and has no file. */
  image: v.optional(Image),
  caption: v.optional(v.string(), ""),
  /** How far it is indented in the table of contents. */
  level: v.optional(v.picklist([1, 2, 3]), 1),
});

export const JournalSource = v.strictObject(
  {
    name: Name,
    /** In reading order. */
    pages: v.array(Page),
    /** The packs whose Items each link to it. */
    explains: v.optional(v.array(v.string()), []),
  },
  "must hold one journal, with name and pages",
);

export const journal: DocumentKind = {
  collection: "journal",
  compile(authored, source, compilation) {
    const { name, pages: contents } = parseAs(JournalSource, authored, source.file);
    const misfiled = source.pages.filter((page) => contents.filter(({ slug }) => slug === page.slug).length !== 1);
    failOnAny(misfiled.map(({ file }) => ({ file, cause: `must be listed once in the pages of ${source.file}` })));

    const pages = mapOrFail(contents.entries(), ([index, listed]) => {
      const _id = documentId(addressOf(source), listed.slug);
      return {
        _id,
        _key: `!journal.pages!${source.id}.${_id}`,
        name: listed.name,
        sort: sortAt(index),
        title: { show: true, level: listed.level },
        ...(listed.image
          ? { type: "image", src: listed.image, image: { caption: listed.caption } }
          : { type: "text", text: { format: HTML_FORMAT, content: textOf(listed.slug, source, compilation) } }),
        ownership: { default: INHERIT_OWNERSHIP },
        ...compilation.stamp,
      };
    });
    return { name, sort: 0, pages };
  },
};

function textOf(slug: string, journal: PackSource, { targets, quotable }: Compilation): unknown {
  const page = journal.pages.find((each) => each.slug === slug);
  if (!page) fail(journal.file, `the page "${slug}" has no file ${journal.slug}/${slug}.html`);
  return resolveLinks(onOneLine(resolveQuotes(page.html, quotable, page.file)), targets, page.file);
}

/** The formatter wraps lines anywhere, even inside a link's label. */
function onOneLine(html: string): string {
  return html.replace(/\s*\n\s*/g, " ").trim();
}
