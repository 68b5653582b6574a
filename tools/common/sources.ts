import { listFiles, readText } from "./files.ts";

const TEXT_FILES = "**/*.{ts,js,hbs,html,scss,json,yaml}";
const TEST_FILES = ["**/*.test.ts", "**/testing/**"];

/** A piece of text found in the sources. */
export interface Mention {
  /** Where it is, as `path:line`. */
  file: string;
  text: string;
  /** Whether `${`, `{{` or `#{` follows, so that the text is only the start of something computed. */
  isInterpolated: boolean;
}

/** Every match of a global `pattern` in the given folders, tests aside. */
export function findMentions(root: string, folders: string[], pattern: RegExp): Mention[] {
  const patterns = folders.map((folder) => `${folder}/${TEXT_FILES}`);
  return listFiles(root, patterns, TEST_FILES).flatMap((file) => {
    const source = readText(root, file);
    return [...source.matchAll(pattern)].map(({ 0: text, index }) => ({
      file: `${file}:${source.slice(0, index).split("\n").length}`,
      text,
      isInterpolated: ["${", "{{", "#{"].some((opening) => source.startsWith(opening, index + text.length)),
    }));
  });
}

/** What follows `systems/primrose/` wherever the sources name a file of the system. A sentence's full stop is left off. */
export function findSystemPaths(root: string): Mention[] {
  return findMentions(root, ["src", "templates", "packs", "preview/demo"], /(?<=systems\/primrose\/)[\w./-]*[\w/-]/g);
}

/** The relative paths that the Sass gives to `url()`, which a browser looks for beside primrose.css. */
export function findStylePaths(root: string): Mention[] {
  return findMentions(root, ["styles"], /(?<=url\(\s*["']?)[\w-][\w./-]*(?![\w./-]*[:(])/g);
}
