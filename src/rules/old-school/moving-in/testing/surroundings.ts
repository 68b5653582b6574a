import { readFileSync } from "node:fs";
import { readCatalogue } from "../../outfit/catalogue.ts";
import { CONTENT } from "../../testing/content.ts";

const ENGLISH = JSON.parse(readFileSync(new URL("../../../../../lang/en.json", import.meta.url), "utf8"));

/** Throws for a key or a value that is missing. */
export function inWords(text): string {
  if (typeof text !== "object") return String(text);
  if ("list" in text) return text.list.map(inWords).join(", ");
  const pattern = text.key.split(".").reduce((group, key) => group?.[key], ENGLISH);
  if (typeof pattern !== "string") throw new Error(`No string for ${text.key}`);
  return pattern.replace(/\{(\w+)\}/g, (_, slot) => {
    if (text.values?.[slot] === undefined) throw new Error(`No ${slot} for ${text.key}`);
    return inWords(text.values[slot]);
  });
}

export const surroundings = { inWords, catalogue: await readCatalogue({ catalogue: async () => CONTENT }) };
