import path from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { listFiles, withScratchFolder, writeFile } from "../common/files.ts";
import { fail } from "../common/problems.ts";
import { formatJson } from "../common/structured.ts";

export interface PackDocument {
  _id: string;
  _key: string;
  folder?: null;
  ownership?: object;
  flags?: { primrose?: { slug?: string } };
  type?: string;
  system?: Record<string, unknown>;
}

/** Writes a LevelDB pack with Foundry's own CLI, then reads it back, since the CLI skips some mistakes in silence. */
export async function writePack(outDir: string, packPath: string, documents: PackDocument[]): Promise<void> {
  await withScratchFolder(async (scratch) => {
    const database = path.join(outDir, packPath);
    const written = path.join(scratch, "written");
    const readBack = path.join(scratch, "read-back");

    for (const document of documents) writeFile(written, `${document._id}.json`, formatJson(document));
    await compilePack(written, database);
    await extractPack(database, readBack);

    const count = listFiles(readBack).length;
    if (count !== documents.length) fail(packPath, `holds ${count} documents after ${documents.length} were written`);
  });
}
