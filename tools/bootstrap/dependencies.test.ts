import { expect, it } from "vitest";
import { CHECKOUT, readText } from "../common/files.ts";
import { type Files, folderWith } from "../testing/folders.ts";
import { dependenciesAreCurrent } from "./dependencies.js";

const RECORD = "node_modules/.package-lock.json";
const VITE = { "node_modules/vite": { version: "8.0.0" } };
const INSTALLED = {
  "package-lock.json": { packages: { "": {}, ...VITE, "node_modules/fsevents": { version: "2.0.0", optional: true } } },
  [RECORD]: { packages: VITE },
  "node_modules/vite/package.json": {},
};

it.each<[string, boolean, Files]>([
  ["all but another platform's package is installed", true, {}],
  ["no install has finished", false, { [RECORD]: undefined }],
  ["npm's record is damaged", false, { [RECORD]: "{" }],
  ["a package was added", false, { [RECORD]: { packages: {} } }],
  ["a version changed", false, { [RECORD]: { packages: { "node_modules/vite": { version: "7.0.0" } } } }],
  ["a package was deleted by hand", false, { "node_modules/vite/package.json": undefined }],
])("when %s, current is %s", (_when, isCurrent, changes) => {
  expect(dependenciesAreCurrent(folderWith({ ...INSTALLED, ...changes }))).toBe(isCurrent);
});

it("has a lockfile that works with any registry", () => {
  expect(readText(CHECKOUT, "package-lock.json")).not.toContain('"resolved"');
});
