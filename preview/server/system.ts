/** Reads a built system from disk, and refuses one that Foundry would not load. */
import { existsSync } from "node:fs";
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import * as v from "valibot";
import { getProperty, isValidId } from "../data/objects.ts";
import { withoutKeys } from "../shared/pack-keys.ts";
import { BUILDS, type Source } from "../shared/world.ts";
import { messageOf, SetupError } from "./errors.ts";
import { ManifestSchema, type Manifest } from "./manifest.ts";

export interface BuiltSystem {
  directory: string;
  manifest: Manifest;
  /** The documents of each pack, by the pack's name. */
  packs: Record<string, Source[]>;
}

export async function loadSystem(directory: string): Promise<BuiltSystem> {
  const manifest = await readManifest(join(directory, "system.json"));
  const missing = listedPaths(manifest).filter((path) => !existsSync(join(directory, path)));
  if (missing.length > 0) throw new SetupError(`The manifest lists what ${directory} lacks: ${missing.join(", ")}`);

  const packs: BuiltSystem["packs"] = {};
  for (const { name, path } of manifest.packs) packs[name] = checkPack(name, await readPack(join(directory, path)));
  return { directory, manifest, packs };
}

async function readManifest(file: string): Promise<Manifest> {
  if (!existsSync(file)) throw new SetupError(`The system is not built: ${file} is missing. Run "npm run build".`);
  try {
    return v.parse(ManifestSchema, JSON.parse(await readFile(file, "utf8")));
  } catch (error) {
    throw new SetupError(`${file} is not a valid manifest: ${messageOf(error)}`, { cause: error });
  }
}

function listedPaths({ esmodules, styles, languages, packs }: Manifest): string[] {
  return [...esmodules, ...styles.map(({ src }) => src), ...[...languages, ...packs].map(({ path }) => path)];
}

/** LevelDB locks and rewrites a database that it opens, so only a copy is ever opened. */
async function readPack(directory: string): Promise<Source[]> {
  const scratch = await mkdtemp(join(tmpdir(), "primrose-pack-"));
  const documents: Source[] = [];
  try {
    await cp(directory, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "unused"), {
      transformEntry(entry) {
        if (!String(entry._key).startsWith("!folders!")) documents.push(withoutKeys(entry));
        return false;
      },
    });
    return documents;
  } catch (error) {
    throw new SetupError(`The pack ${directory} cannot be read: ${messageOf(error)}`, { cause: error });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

function checkPack(name: string, documents: Source[]): Source[] {
  if (documents.length === 0) throw new SetupError(`The pack "${name}" is empty. A source with no _key is skipped.`);
  for (const document of documents) {
    const subject = `"${String(document.name)}" in the pack "${name}"`;
    if (!isValidId(document._id)) throw new SetupError(`${subject} needs an _id of 16 letters and digits`);
    if ("results" in document && !document.formula) throw new SetupError(`${subject} needs a formula`);
    if (!loadsOnBothVersions(getProperty(document, "_stats.coreVersion"))) {
      throw new SetupError(`${subject} needs a _stats.coreVersion from 13.0 to 13.${BUILDS[13]}`);
    }
  }
  return documents;
}

function loadsOnBothVersions(coreVersion: unknown): boolean {
  const [generation, build = Infinity] = String(coreVersion).split(".").map(Number);
  return generation === 13 && build <= BUILDS[13];
}
