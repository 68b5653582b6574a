import path from "node:path";
import { parseDocument } from "yaml";
import { listFiles, readText } from "../common/files.ts";
import { type Manifest, MANIFEST_FILE, type Pack } from "../common/manifest.ts";
import { fail, failOnAny, mapOrFail, messageOf, type Problem } from "../common/problems.ts";
import { documentId } from "./ids.ts";

export const JOURNAL = "JournalEntry";
export const ADVENTURE = "Adventure";

/** What an adventure can hold, by the name of its list, which is also the name of its folder. */
export const INLINE_TYPES = { actors: "Actor", items: "Item", journal: JOURNAL, tables: "RollTable" };

const SOURCE_PATH = /^packs\/[^/]+\/(?<packName>[^/]+)\/[^/]+\.yaml$/;
const PAGE_FILES = ["packs/*/*/*/*.html", "packs/*/*/*/journal/*/*.html"];
const INLINE_FILES = "packs/*/*/*/*/*.yaml";
const SLUG = /^[a-z0-9]+(-[a-z0-9]+)*$/;
/** Notes and licences may sit beside the content. Any other stray file is an error, so none is left out unnoticed. */
const NOT_CONTENT = ["**/*.{md,txt}"];

/** One page of a journal: an HTML file, in a folder named after the journal's own file. */
export interface PageSource {
  file: string;
  slug: string;
  id: string;
  html: string;
}

/** One YAML file under `packs/`, identified by where it is. */
export interface PackSource {
  file: string;
  pack: Pack;
  slug: string;
  id: string;
  pages: PageSource[];
  /** The documents that an adventure holds. */
  contents: PackSource[];
}

/** What authors call a document: `<pack-name>/<slug>`. */
export function addressOf({ pack, slug }: PackSource): string {
  return `${pack.name}/${slug}`;
}

export function findPackSources(root: string, manifest: Manifest): PackSource[] {
  const filesById = new Map<string, string>();
  const pageFiles = listFiles(root, PAGE_FILES);
  const inlineFiles = listFiles(root, [INLINE_FILES]);

  function sourceAt(file: string, pack: Pack): PackSource {
    const slug = path.posix.basename(file, ".yaml");
    checkSlug(slug, file);
    const id = documentId(pack.name, slug);
    const twin = filesById.get(id);
    if (twin) fail(file, `has the same id as ${twin}; a slug must be unique in its pack`);
    filesById.set(id, file);

    const isOwn = (other: string): boolean => other.startsWith(file.replace(/\.yaml$/, "/"));
    const pages = pack.type === JOURNAL ? pageFiles.filter(isOwn) : [];
    const inline = pack.type === ADVENTURE ? inlineFiles.filter(isOwn) : [];
    // An adventure's documents go by its slug, as others go by the name of their pack.
    const contents = mapOrFail(inline, (each) => sourceAt(each, { ...pack, name: slug, type: inlineTypeOf(each) }));
    return { file, pack, slug, id, contents, pages: pages.map((page) => readPage(root, page, `${pack.name}/${slug}`)) };
  }

  const sources = mapOrFail(listFiles(root, ["packs/**"], [...NOT_CONTENT, ...PAGE_FILES, INLINE_FILES]), (file) => {
    const packName = SOURCE_PATH.exec(file)?.groups?.packName;
    if (!packName) fail(file, "pack content must be at packs/<subject>/<pack-name>/<slug>.yaml");
    const pack = manifest.packs.find(({ name }) => name === packName);
    return sourceAt(file, pack ?? fail(file, `${MANIFEST_FILE} has no pack named "${packName}"`));
  });

  const all = sources.flatMap((source) => [source, ...source.contents]);
  const placed = new Set(all.flatMap((source) => [source, ...source.pages]).map(({ file }) => file));
  const strays = (files: string[], cause: string): Problem[] =>
    files.filter((file) => !placed.has(file)).map((file) => ({ file, cause }));
  failOnAny([
    ...strays(pageFiles, "a page's folder must be named after a journal beside it"),
    ...strays(inlineFiles, "only an adventure beside this folder, and of its name, can hold documents"),
  ]);
  return sources;
}

function inlineTypeOf(file: string): string {
  const type = new Map(Object.entries(INLINE_TYPES)).get(path.posix.basename(path.posix.dirname(file)));
  return type ?? fail(file, `an adventure's documents must be in one of: ${Object.keys(INLINE_TYPES).join(", ")}`);
}

function checkSlug(slug: string, file: string): void {
  if (!SLUG.test(slug)) fail(file, "the file's name must be lower-case words and digits, joined by hyphens");
}

function readPage(root: string, file: string, journal: string): PageSource {
  const slug = path.posix.basename(file, ".html");
  checkSlug(slug, file);
  return { file, slug, id: documentId(journal, slug), html: readText(root, file) };
}

export function readYaml(root: string, file: string): unknown {
  const document = parseDocument(readText(root, file));
  // A warning, such as an unknown tag, means that a value was not read as its author meant.
  const [mistake] = [...document.errors, ...document.warnings];
  if (mistake) fail(file, `is not valid YAML: ${mistake.message.trimEnd()}`);
  try {
    return document.toJS();
  } catch (error) {
    return fail(file, `is not valid YAML: ${messageOf(error)}`);
  }
}
