import path from "node:path";
import { parseDocument } from "yaml";
import { listFiles, readText } from "../common/files.ts";
import { type Manifest, MANIFEST_FILE, type Pack } from "../common/manifest.ts";
import { fail, failOnAny, mapOrFail, messageOf } from "../common/problems.ts";
import { documentId } from "./ids.ts";

export const JOURNAL = "JournalEntry";

const SOURCE_PATH = /^packs\/[^/]+\/(?<packName>[^/]+)\/(?<slug>[^/]+)\.yaml$/;
const PAGE_FILES = "packs/*/*/*/*.html";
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
}

/** What authors call a document: `<pack-name>/<slug>`. */
export function addressOf({ pack, slug }: PackSource): string {
  return `${pack.name}/${slug}`;
}

export function findPackSources(root: string, manifest: Manifest): PackSource[] {
  const filesById = new Map<string, string>();
  const pageFiles = listFiles(root, [PAGE_FILES]);

  const sources = mapOrFail(listFiles(root, ["packs/**"], [...NOT_CONTENT, PAGE_FILES]), (file) => {
    const { packName, slug } = SOURCE_PATH.exec(file)?.groups ?? {};
    if (!packName || !slug) fail(file, "pack content must be at packs/<subject>/<pack-name>/<slug>.yaml");
    checkSlug(slug, file);
    const pack = manifest.packs.find(({ name }) => name === packName);
    if (!pack) fail(file, `${MANIFEST_FILE} has no pack named "${packName}"`);

    const id = documentId(packName, slug);
    const twin = filesById.get(id);
    if (twin) fail(file, `has the same id as ${twin}; a slug must be unique in its pack`);
    filesById.set(id, file);
    const ownPages = pageFiles.filter((page) => pack.type === JOURNAL && `${path.posix.dirname(page)}.yaml` === file);
    return { file, pack, slug, id, pages: ownPages.map((page) => readPage(root, page, `${packName}/${slug}`)) };
  });

  const placed = new Set(sources.flatMap(({ pages }) => pages.map(({ file }) => file)));
  const strays = pageFiles.filter((file) => !placed.has(file));
  failOnAny(strays.map((file) => ({ file, cause: "a page's folder must be named after a journal beside it" })));
  return sources;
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
