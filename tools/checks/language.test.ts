import { expect, it } from "vitest";
import { type Files, folderWith } from "../testing/folders.ts";
import { checkLanguage } from "./language.ts";

function problemsWith(strings: object, files: Files) {
  const root = folderWith({ "lang/en.json": { PRIMROSE: strings }, ...files });
  return checkLanguage(root).map(({ file, cause }) => `${file}: ${cause}`);
}

it("accepts keys that are used whole, or through a prefix", () => {
  const strings = { Roll: "", Stat: { hard: "" }, "Tier.miss": "", Die6: "" };
  const files = {
    "src/a.ts": 'localize("PRIMROSE.Roll"); localize(`PRIMROSE.Die${faces}`); localize(`PRIMROSE.Tier.${tier}`);',
    "templates/a.hbs": '{{localize (concat "PRIMROSE.Stat." stat)}}',
  };
  expect(problemsWith(strings, files)).toEqual([]);
});

it("names the line of a missing key, of a group used as a string, and of a prefix with no children", () => {
  const source = '"PRIMROSE.Stat.hard"\n"PRIMROSE.Rol"\n"PRIMROSE.Stat"\n`PRIMROSE.Tier.${tier}`';
  expect(problemsWith({ Stat: { hard: "" } }, { "src/a.ts": source })).toEqual([
    "src/a.ts:2: PRIMROSE.Rol is not a string in lang/en.json",
    "src/a.ts:3: PRIMROSE.Stat is not a string in lang/en.json",
    "src/a.ts:4: no key in lang/en.json starts with PRIMROSE.Tier.",
  ]);
});

it("counts neither a test nor a property as a use", () => {
  const files = { "src/a.test.ts": '"PRIMROSE.Roll"', "src/a.ts": "CONFIG.PRIMROSE.Roll" };
  expect(problemsWith({ Roll: "" }, files)).toEqual(["lang/en.json: PRIMROSE.Roll is not used in src or templates"]);
});

it("refuses, in any language, a key that is also a prefix or is defined twice", () => {
  expect(problemsWith({}, { "lang/fr.json": { "A.b": "", "A.b.c": "", "A.d": "", A: { d: "" } } })).toEqual([
    "lang/fr.json: A.b is both a string and a prefix of A.b.c",
    "lang/fr.json: A.d is defined twice",
  ]);
});

it("refuses a value that is not text", () => {
  expect(() => problemsWith({ Count: 3 }, {})).toThrow("lang/en.json: PRIMROSE.Count must be a string");
});
