import { listFiles } from "../common/files.ts";
import { type Manifest, MANIFEST_FILE } from "../common/manifest.ts";
import type { Problem } from "../common/problems.ts";
import { ENGLISH, type Entry, readLanguage } from "./language-file.ts";

/** A translation may leave strings out, since Foundry falls back on English. What it does hold must be usable. */
export function checkTranslations(root: string, { languages }: Manifest): Problem[] {
  const english = new Map(readLanguage(root, ENGLISH));
  return listFiles(root, ["lang/*.json"], [ENGLISH]).flatMap((file) => {
    const isListed = languages.some(({ path }) => path === file);
    const causes = [
      ...(isListed ? [] : [`is not among the languages of ${MANIFEST_FILE}, so Foundry would not load it`]),
      ...readLanguage(root, file).flatMap((entry) => mistakesIn(entry, english)),
    ];
    return causes.map((cause) => ({ file, cause }));
  });
}

function mistakesIn([key, text]: Entry, english: Map<string, string>): string[] {
  const original = english.get(key);
  if (original === undefined) return [`${key} is not a string in ${ENGLISH}`];
  if (original.trim() && !text.trim()) return [`${key} is blank; leave it out to show the English`];
  const unfilled = slotsIn(text).filter((slot) => !slotsIn(original).includes(slot));
  return unfilled.map((slot) => `${key} has ${slot}, which the English lacks, so nothing would fill it`);
}

function slotsIn(text: string): string[] {
  return text.match(/\{[^{}]*\}/g) ?? [];
}
