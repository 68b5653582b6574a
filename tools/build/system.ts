import { cpSync } from "node:fs";
import path from "node:path";
import { checkLanguage } from "../checks/language.ts";
import { checkPaths } from "../checks/paths.ts";
import { checkSubtypes } from "../checks/subtypes.ts";
import { checkTranslations } from "../checks/translations.ts";
import { checkVersion } from "../checks/version.ts";
import { listFiles, writeFile } from "../common/files.ts";
import { MANIFEST_FILE, readManifest } from "../common/manifest.ts";
import { loadModels } from "../common/models.ts";
import { failOnAny } from "../common/problems.ts";
import { replaceFolder } from "../common/replace-folder.ts";
import { findStylePaths, findSystemPaths } from "../common/sources.ts";
import { drawMaps } from "../maps/draw.ts";
import { compilePacks } from "../packs/compile.ts";
import { copyFonts } from "./fonts.ts";
import { extractIcons } from "./icons.ts";
import { formatNotices, NOTICES_FILE } from "./notices.ts";
import { copyOpenGameLicences } from "./open-game-content.ts";
import { bundleScripts } from "./scripts.ts";
import { compileStyles } from "./styles.ts";
import { drawTarotFaces } from "./tarot-faces.ts";

const COPIED_AS_THEY_ARE = [MANIFEST_FILE, "LICENSE", "templates/**", "lang/**", "assets/**"];

/**
 * Writes the installable system to `dist/`, checks it, and returns that folder.
 * A source that does not compile leaves the previous build in place.
 */
export async function buildSystem(root: string): Promise<string> {
  const dist = path.join(root, "dist");
  const manifest = readManifest(root);
  const models = await loadModels(root);
  const mentionedPaths = [...findSystemPaths(root), ...findStylePaths(root)];

  await replaceFolder(dist, path.join(root, "build"), async (outDir) => {
    for (const file of listFiles(root, COPIED_AS_THEY_ARE)) {
      cpSync(path.join(root, file), path.join(outDir, file), { dereference: true });
    }
    compileStyles(root, outDir);
    drawMaps(mentionedPaths, outDir);
    await compilePacks(root, outDir, manifest, models);
    const notices = [
      ...(await bundleScripts(root, outDir)),
      ...copyFonts(mentionedPaths, outDir),
      ...extractIcons(mentionedPaths, outDir, drawTarotFaces(mentionedPaths, outDir)),
      ...copyOpenGameLicences(root, outDir),
    ];
    writeFile(outDir, NOTICES_FILE, formatNotices(notices));
  });

  failOnAny([
    ...checkVersion(root, manifest),
    ...checkPaths(listFiles(dist), manifest, mentionedPaths),
    ...checkSubtypes(root, manifest, models),
    ...checkLanguage(root),
    ...checkTranslations(root, manifest),
  ]);
  return dist;
}
