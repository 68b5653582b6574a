import path from "node:path";
import { parseArgs } from "node:util";
import { buildSystem } from "../build/system.ts";
import { runCommand } from "../common/command.ts";
import { CHECKOUT } from "../common/files.ts";
import { MANIFEST_FILE, readManifest } from "../common/manifest.ts";
import { releaseLinks, ZIP_FILE } from "../release/links.ts";
import { writeRelease } from "../release/package.ts";

await runCommand(async () => {
  const { values: flags } = parseArgs({ options: { repository: { type: "string" }, tag: { type: "string" } } });
  const links = releaseLinks(readManifest(CHECKOUT).version, flags, process.env);

  writeRelease(await buildSystem(CHECKOUT), path.join(CHECKOUT, "release"), links);

  console.log(`Wrote release/${ZIP_FILE} and release/${MANIFEST_FILE}.`);
  if (!links.manifest) console.log("They hold no download links. To add them: --repository <owner/name>");
});
