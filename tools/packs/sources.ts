import { parseDocument } from "yaml";
import { listFiles, readText } from "../common/files.ts";
import { type Manifest, MANIFEST_FILE, type Pack } from "../common/manifest.ts";
import { fail, mapOrFail, messageOf } from "../common/problems.ts";
import { documentId } from "./ids.ts";

const SOURCE_PATH = /^packs\/[^/]+\/(?<packName>[^/]+)\/(?<slug>[^/]+)\.yaml$/;
const SLUG = /^[a-z0-9]+(-[a-z0-9]+)*$/;
/** Notes and licences may sit beside the content. Any other stray file is an error, so none is left out unnoticed. */
const NOT_CONTENT = ["**/*.{md,txt}"];

/** One YAML file under `packs/`, identified by where it is. */
export interface PackSource {
  file: string;
  pack: Pack;
  slug: string;
  id: string;
}

export function findPackSources(root: string, manifest: Manifest): PackSource[] {
  const filesById = new Map<string, string>();

  return mapOrFail(listFiles(root, ["packs/**"], NOT_CONTENT), (file) => {
    const { packName, slug } = SOURCE_PATH.exec(file)?.groups ?? {};
    if (!packName || !slug) fail(file, "pack content must be at packs/<subject>/<pack-name>/<slug>.yaml");
    if (!SLUG.test(slug)) fail(file, "the file's name must be lower-case words and digits, joined by hyphens");
    const pack = manifest.packs.find(({ name }) => name === packName);
    if (!pack) fail(file, `${MANIFEST_FILE} has no pack named "${packName}"`);

    const id = documentId(packName, slug);
    const twin = filesById.get(id);
    if (twin) fail(file, `has the same id as ${twin}; a slug must be unique in its pack`);
    filesById.set(id, file);
    return { file, pack, slug, id };
  });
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
