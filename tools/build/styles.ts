import path from "node:path";
import * as sass from "sass";
import { writeFile } from "../common/files.ts";
import { fail, messageOf } from "../common/problems.ts";

const ENTRY = "styles/primrose.scss";

/** Sass alone compiles the styles, since a bundler would inline or rename what each `url()` points at. */
export function compileStyles(root: string, outDir: string): void {
  writeFile(outDir, "primrose.css", compile(root));
}

function compile(root: string): string {
  try {
    return sass.compile(path.join(root, ENTRY), { style: "compressed", charset: false }).css;
  } catch (error) {
    return fail(ENTRY, messageOf(error));
  }
}
