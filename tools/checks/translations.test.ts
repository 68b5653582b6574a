import { expect, it } from "vitest";
import { readManifest } from "../common/manifest.ts";
import { folderWith } from "../testing/folders.ts";
import { MANIFEST } from "../testing/project.ts";
import { checkTranslations } from "./translations.ts";

const FRENCH = { lang: "fr", name: "Français", path: "lang/fr.json" };

function problemsWith(french: object, listed = [FRENCH]) {
  const root = folderWith({
    "system.json": { ...MANIFEST, languages: [...MANIFEST.languages, ...listed] },
    "lang/en.json": { A: { Roll: "Roll", Gains: "{name} gains {count}" } },
    "lang/fr.json": french,
  });
  return checkTranslations(root, readManifest(root)).map(({ file, cause }) => `${file}: ${cause}`);
}

it.each([{ A: { Roll: "Lancer" } }, { "A.Gains": "{count} pour {name}" }, { "A.Gains": "{name} en gagne" }])(
  "accepts a part of the strings, nested or not, with slots moved or dropped: %j",
  (french) => {
    expect(problemsWith(french)).toEqual([]);
  },
);

it.each([
  [{ "A.Rol": "Lancer" }, "A.Rol is not a string in lang/en.json"],
  [{ "A.Roll": " " }, "A.Roll is blank"],
  [{ "A.Gains": "{prénom} gagne {count}" }, "A.Gains has {prénom}, which the English lacks"],
])("refuses %j", (french, cause) => {
  expect(problemsWith(french)).toEqual([expect.stringContaining(`lang/fr.json: ${cause}`)]);
});

it("refuses a file that the manifest does not list", () => {
  expect(problemsWith({}, [])).toEqual([expect.stringContaining("lang/fr.json: is not among the languages")]);
});

it("refuses a tag that Intl would throw on", () => {
  expect(() => problemsWith({}, [{ ...FRENCH, lang: "fr_CA" }])).toThrow("languages.1.lang: must be a language tag");
});
