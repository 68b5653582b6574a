import { symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { CHECKOUT, listFiles, readText, writeFile } from "../common/files.ts";
import type { Files } from "../testing/folders.ts";
import { FLIRT, MANIFEST, projectWith, TYPE_LABELS } from "../testing/project.ts";
import { buildSystem } from "./system.ts";

const FONT = "fonts/special-elite-latin-400-normal.woff2";

const build = (changes: Files) => buildSystem(projectWith(changes));

describe("the built system", () => {
  it("holds the manifest's files, and only the fonts and icons that are asked for", async () => {
    const dist = await build({
      "styles/primrose.scss": `@font-face { src: url("${FONT}"); } a { mask: url("icons/glyphs/rose.svg"), url(data:,x); }`,
      "templates/sheet.hbs": '<img src="systems/primrose/assets/map.webp">',
      "assets/map.webp": "an image",
      "docs/manual.md": "Not for Foundry",
      "preview/demo/world.ts": 'export const portrait = "systems/primrose/icons/witch-face.svg";',
      "src/main.test.ts": 'const ignored = "systems/primrose/icons/no-such-icon.svg";',
    });
    expect(listFiles(dist, ["**"], ["packs/moves/*"])).toEqual([
      "LICENSE",
      "THIRD-PARTY-NOTICES.md",
      "assets/map.webp",
      FONT,
      "icons/glyphs/rose.svg",
      "icons/lips.svg",
      "icons/witch-face.svg",
      "lang/en.json",
      "primrose.css",
      "primrose.mjs",
      "primrose.mjs.map",
      "system.json",
      "templates/sheet.hbs",
    ]);
  });

  it("draws an icon on a tile and a glyph bare, each with a size", async () => {
    const dist = await build({ "styles/primrose.scss": 'a { mask: url("icons/glyphs/lips.svg"); }' });
    expect(readText(dist, "icons/lips.svg")).toMatch(/<svg [^>]*width="512" height="512".*"#1a1418".*"#f3ead8"/);
    expect(readText(dist, "icons/glyphs/lips.svg")).toMatch(/<svg [^>]*width="512" height="512"[^>]*><path /);
  });

  it("minifies, keeps class names, and puts lazy code in chunks/", async () => {
    const dist = await build({
      "src/main.ts": 'class MoveSheet {\n  open = () => import("./lazy.ts");\n}\nexport const sheets = [MoveSheet];',
      "src/lazy.ts": "export const answer = 42;",
    });
    const { sheets } = await import(path.join(dist, "primrose.mjs"));
    expect(sheets[0].name).toBe("MoveSheet");
    expect(readText(dist, "primrose.mjs")).not.toMatch(/\n\s/);
    expect(listFiles(dist, ["chunks/lazy-*.mjs"])).toHaveLength(1);
  });

  it("credits every bundled package, font and icon", async () => {
    const root = projectWith({
      "src/main.ts": 'export { string } from "valibot";',
      "styles/primrose.scss": `@font-face { src: url("${FONT}"); }`,
    });
    symlinkSync(path.join(CHECKOUT, "node_modules"), path.join(root, "node_modules"), "junction");
    const notices = readText(await buildSystem(root), "THIRD-PARTY-NOTICES.md");
    expect(notices).toMatch(/## valibot \S+ \(MIT\)[^#]*Permission is hereby granted/);
    expect(notices).toMatch(/## The Special Elite font \(Apache-2.0\)\s+Copyright/);
    expect(notices).toMatch(/## Game Icons \(CC-BY-3.0\)[^#]*- lips/);
  });

  it("drops files that the sources no longer ask for", async () => {
    expect(listFiles(await build({ "dist/stale.txt": "" }))).not.toContain("stale.txt");
  });

  it("is left as it was when a source does not compile", async () => {
    const root = projectWith();
    const dist = await buildSystem(root);
    const before = listFiles(dist);
    writeFile(root, "styles/primrose.scss", "a { color: $unknown; }");
    await expect(buildSystem(root)).rejects.toThrow(/styles\/primrose.scss: .*Undefined variable/);
    expect(listFiles(dist)).toEqual(before);
  });
});

describe("the build fails, naming the culprit", () => {
  it.each<[Files, string]>([
    [{ "src/a.ts": '\n"systems/primrose/icons/lipz.svg"' }, 'src/a.ts:2: there is no icon named "lipz"'],
    [{ "src/a.ts": "`systems/primrose/icons/${name}.svg`" }, "src/a.ts:1: an icon's path must be written out whole"],
    [{ "styles/_a.scss": 'a { src: url("fonts/comic.woff2"); }' }, "styles/_a.scss:1: fonts/comic.woff2 is not"],
    [
      { "styles/_a.scss": "a { background: url(assets/a.png); }" },
      "styles/_a.scss:1: assets/a.png is not in the built",
    ],
    [
      { "packs/game/moves/flirt.yaml": FLIRT.replace("icons/lips.svg", "assets/lips.png") },
      "packs/game/moves/flirt.yaml:3: assets/lips.png is not in the built system",
    ],
    [
      { "src/a.ts": '"systems/primrose/templates/Card.hbs"', "templates/card.hbs": "" },
      "src/a.ts:1: templates/Card.hbs differs in case from templates/card.hbs",
    ],
    [
      { "src/a.ts": "`systems/primrose/templates/parts/${name}.hbs`" },
      "src/a.ts:1: templates/parts/ is not in the built",
    ],
    [{ LICENSE: undefined }, "system.json: LICENSE is not in the built system"],
    [{ "system.json": "{" }, "system.json: is not valid JSON"],
    [{ "system.json": { ...MANIFEST, version: "1.2.3-beta" } }, "system.json: version: must be a plain x.y.z"],
    [{ "package.json": { version: "1.2.4" } }, "system.json: its version is 1.2.3, but package.json says 1.2.4"],
    [{ "lang/en.json": {} }, "lang/en.json: the label TYPES.Item.move is missing"],
    [{ "lang/en.json": { ...TYPE_LABELS, "PRIMROSE.Roll": "Roll" } }, "lang/en.json: PRIMROSE.Roll is not used"],
    [{ "src/foundry/models.ts": "game.settings;" }, "src/foundry/models.ts: must load with no more of Foundry"],
  ])("$1", async (changes, message) => {
    await expect(build(changes)).rejects.toThrow(message);
  });
});
