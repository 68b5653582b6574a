import { listFiles } from "../common/files.ts";
import type { Problem } from "../common/problems.ts";
import { findMentions, type Mention } from "../common/sources.ts";
import { ENGLISH, readLanguageKeys } from "./language-file.ts";

/** `PRIMROSE.…`, unless it is a property of something, as in `CONFIG.PRIMROSE.x`. */
const KEY_LITERAL = /(?<![\w.])PRIMROSE\.[\w.-]*/g;

/** The code and the English strings must name the same keys, and Foundry must be able to load each language. */
export function checkLanguage(root: string): Problem[] {
  const keys = readLanguageKeys(root, ENGLISH);
  const literals = findMentions(root, ["src", "templates"], KEY_LITERAL);
  return [
    ...listFiles(root, ["lang/*.json"]).flatMap((file) => clashingKeys(file, readLanguageKeys(root, file))),
    ...missingKeys(keys, literals),
    ...unusedKeys(keys, literals),
  ];
}

/** Foundry expands dotted keys, and gives up on the whole file when a string is in the way. */
function clashingKeys(file: string, keys: string[]): Problem[] {
  const children = new Map(keys.flatMap((key) => groupsOf(key).map((group) => [group, key] as const)).reverse());
  const seen = new Set<string>();
  return keys.flatMap((key) => {
    if (seen.has(key)) return [{ file, cause: `${key} is defined twice` }];
    seen.add(key);
    const child = children.get(key);
    return child ? [{ file, cause: `${key} is both a string and a prefix of ${child}` }] : [];
  });
}

/** `a.b.c` is in `a` and `a.b`. */
function groupsOf(key: string): string[] {
  return Array.from(key.matchAll(/\./g), ({ index }) => key.slice(0, index));
}

function missingKeys(keys: string[], literals: Mention[]): Problem[] {
  return literals
    .filter((literal) => !keys.some((key) => refersTo(literal, key)))
    .map((literal) => ({
      file: literal.file,
      cause: isPrefix(literal)
        ? `no key in ${ENGLISH} starts with ${literal.text}`
        : `${literal.text} is not a string in ${ENGLISH}`,
    }));
}

/** Foundry itself reads the `TYPES` labels, so the subtype check answers for those. */
function unusedKeys(keys: string[], literals: Mention[]): Problem[] {
  return keys
    .filter((key) => !key.startsWith("TYPES.") && !literals.some((literal) => refersTo(literal, key)))
    .map((key) => ({ file: ENGLISH, cause: `${key} is not used in src or templates` }));
}

function refersTo(literal: Mention, key: string): boolean {
  return isPrefix(literal) ? key.startsWith(literal.text) : key === literal.text;
}

function isPrefix({ text, isInterpolated }: Mention): boolean {
  return isInterpolated || text.endsWith(".");
}
