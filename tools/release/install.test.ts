import { readdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { listFiles, readText } from "../common/files.ts";
import { replaceFolder } from "../common/replace-folder.ts";
import { type Files, folderWith } from "../testing/folders.ts";
import { findInstallTarget } from "./install-target.ts";
import { installSystem } from "./install.ts";

const TARGET = "Data/systems/primrose";
const OLDER = { [`${TARGET}/system.json`]: { id: "primrose" }, [`${TARGET}/packs/moves/000001.ldb`]: "old" };

const userDataWith = (files: Files = {}) => folderWith({ "Data/systems/other/system.json": { id: "other" }, ...files });
const build = () => folderWith({ "system.json": { id: "primrose" }, "primrose.mjs": "new", "primrose.mjs.map": "" });

describe("finding the place", () => {
  it.each([".", "Data", "Data/systems"])("accepts %s of the user data folder", (folder) => {
    const userData = userDataWith();
    expect(findInstallTarget(path.join(userData, folder))).toBe(path.join(userData, TARGET));
  });

  it.each([
    ["Data/worlds", "is not Foundry's user data folder"],
    ["Data/systems/other", "is not Foundry's user data folder"],
    ["elsewhere/systems", "is not Foundry's user data folder"],
    ["Data/worlds/a", "there is no such folder"],
    ["missing", "there is no such folder"],
  ])("refuses %s", (folder, cause) => {
    const given = path.join(userDataWith({ "Data/worlds/a": "", "elsewhere/systems/a": "" }), folder);
    expect(() => findInstallTarget(given)).toThrow(`${given}: ${cause}`);
  });
});

describe("installing", () => {
  it.each([
    ["nothing", {}],
    ["an older Primrose", OLDER],
  ])("over %s leaves just the build, and touches no other system", async (_what, files) => {
    const userData = userDataWith(files);
    await installSystem(build(), findInstallTarget(userData));
    expect(listFiles(path.join(userData, TARGET))).toEqual(["primrose.mjs", "system.json"]);
    expect(readdirSync(path.join(userData, "Data/systems"))).toEqual(["other", "primrose"]);
  });

  it.each<[string, Files]>([
    ["is not Primrose", { [`${TARGET}/notes.txt`]: "mine" }],
    ["is not Primrose", { [`${TARGET}/system.json`]: { id: "other" } }],
    ["is not valid JSON", { [`${TARGET}/system.json`]: "{" }],
    ["is a source checkout", { ...OLDER, [`${TARGET}/.git/HEAD`]: "" }],
    ["is a file", { [TARGET]: "mine" }],
  ])("keeps what %s", async (cause, files) => {
    const userData = userDataWith(files);
    const before = listFiles(userData);
    await expect(installSystem(build(), path.join(userData, TARGET))).rejects.toThrow(cause);
    expect(listFiles(userData)).toEqual(before);
  });

  it("does not follow a link", async () => {
    const linked = folderWith({ "system.json": { id: "primrose" }, "src/main.ts": "mine" });
    const target = path.join(userDataWith(), TARGET);
    symlinkSync(linked, target, "junction");
    await expect(installSystem(build(), target)).rejects.toThrow(`is a link to ${linked}`);
    expect(readText(target, "src/main.ts")).toBe("mine");
  });

  it("keeps the older Primrose when the copy is cut short", async () => {
    const target = path.join(userDataWith(OLDER), TARGET);
    const cutShort = () => Promise.reject(new Error("The disk is full"));
    await expect(replaceFolder(target, path.dirname(target), cutShort)).rejects.toThrow("The disk is full");
    expect(readText(target, "packs/moves/000001.ldb")).toBe("old");
    expect(readdirSync(path.dirname(target))).toEqual(["other", "primrose"]);
  });
});
