import { chmodSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { readText } from "../common/files.ts";
import { folderWith } from "../testing/folders.ts";
import { ensureChromium } from "./chromium.ts";

/** A PATH that holds only an apt-get which notes its calls and installs an empty file. */
function pathWithFakeApt() {
  const script = '#!/bin/sh\necho "$@" >> "$PATH/calls"\nif [ "$1" = install ]; then : > "$PATH/$4"; fi\n';
  const folder = folderWith({ "apt-get": script, calls: "" });
  chmodSync(path.join(folder, "apt-get"), 0o755);
  return folder;
}

it("takes CHROMIUM_PATH first, and then PATH", () => {
  const PATH = folderWith({ chromium: "", chosen: "" });
  expect(ensureChromium({ PATH, CHROMIUM_PATH: path.join(PATH, "chosen") }, false)).toBe(path.join(PATH, "chosen"));
  expect(ensureChromium({ PATH }, false)).toBe(path.join(PATH, "chromium"));
});

it("prefers the headless shell to the whole browser", () => {
  const PATH = folderWith({ chromium: "", "chromium-headless-shell": "" });
  expect(ensureChromium({ PATH }, false)).toBe(path.join(PATH, "chromium-headless-shell"));
});

it("refuses a CHROMIUM_PATH that leads nowhere", () => {
  const CHROMIUM_PATH = path.join(folderWith(), "missing");
  expect(() => ensureChromium({ CHROMIUM_PATH }, false)).toThrow(`CHROMIUM_PATH: ${CHROMIUM_PATH} does not exist`);
});

it("tells anyone but root what to install", () => {
  const PATH = pathWithFakeApt();
  expect(() => ensureChromium({ PATH }, false)).toThrow("sudo apt-get install chromium");
  expect(readText(PATH, "calls")).toBe("");
});

it.skipIf(process.platform === "win32")("updates the package lists and installs it for root", () => {
  const PATH = pathWithFakeApt();
  expect(ensureChromium({ PATH }, true)).toBe(path.join(PATH, "chromium-headless-shell"));
  expect(readText(PATH, "calls")).toMatch(/^update\ninstall .*chromium-headless-shell\n$/);
});
