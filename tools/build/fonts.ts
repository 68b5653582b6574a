import { cpSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { CHECKOUT, listFiles, readText } from "../common/files.ts";
import { fail, mapOrFail } from "../common/problems.ts";
import type { Mention } from "../common/sources.ts";
import { readJson } from "../common/structured.ts";
import type { Notice } from "./notices.ts";

const FontMetadata = v.object({
  family: v.string(),
  license: v.object({ type: v.string(), attribution: v.string() }),
});

/** Copies each mentioned `fonts/<file>` out of the installed Fontsource packages, and returns their notices. */
export function copyFonts(mentions: Mention[], outDir: string): Notice[] {
  const installed = listFiles(CHECKOUT, ["node_modules/{@fontsource,@fontsource-variable}/*/files/*.woff2"]);
  const fonts = mentions.filter(({ text }) => text.startsWith("fonts/"));

  const packageFolders = mapOrFail(fonts, ({ file, text, isInterpolated }) => {
    if (isInterpolated) fail(file, "a font's path must be written out whole, so that the build can find it");
    const source = installed.find((candidate) => `fonts/${path.basename(candidate)}` === text);
    if (!source) fail(file, `${text} is not a .woff2 file of any installed Fontsource package`);
    cpSync(path.join(CHECKOUT, source), path.join(outDir, text));
    return path.join(source, "../..");
  });
  return [...new Set(packageFolders)].map(fontNotice);
}

function fontNotice(packageFolder: string): Notice {
  const { family, license } = readJson(CHECKOUT, path.join(packageFolder, "metadata.json"), FontMetadata);
  const terms = readText(CHECKOUT, path.join(packageFolder, "LICENSE"));
  return { title: `The ${family} font`, licence: license.type, text: `${license.attribution}\n\n${terms}` };
}
