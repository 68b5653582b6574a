import { readFileSync } from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { buildSystem } from "../build/system.ts";
import { readText } from "../common/files.ts";
import { folderWith } from "../testing/folders.ts";
import { MANIFEST, projectWith, readPack } from "../testing/project.ts";
import { releaseLinks } from "./links.ts";
import { writeRelease } from "./package.ts";

const REPOSITORY = "https://git.example/owner/name";
const OPEN_LICENCE = "packs/game/OPEN-GAME-LICENSE.txt";
const ACTIONS = { GITHUB_SERVER_URL: "https://git.example", GITHUB_REPOSITORY: "owner/name" };

it("zips a working system, with the stamped manifest at its root and nothing that Foundry does not need", async () => {
  const release = folderWith();
  writeRelease(await buildSystem(projectWith({ [OPEN_LICENCE]: "Terms" })), release, { url: REPOSITORY });

  const files = unzipSync(readFileSync(path.join(release, "primrose.zip")));
  expect(strFromU8(files["system.json"])).toBe(readText(release, "system.json"));
  expect(JSON.parse(readText(release, "system.json"))).toEqual({ ...MANIFEST, url: REPOSITORY });
  expect(Object.keys(files)).toEqual(expect.arrayContaining(["primrose.mjs", "LICENSE", "THIRD-PARTY-NOTICES.md"]));
  expect(strFromU8(files[OPEN_LICENCE])).toBe("Terms");
  expect(strFromU8(files["THIRD-PARTY-NOTICES.md"])).toContain(OPEN_LICENCE);
  expect(Object.keys(files).filter((file) => /\.map$|LOCK|LOG|README|^docs/.test(file))).toEqual([]);
  expect(await readPack(path.join(folderWith(files), "packs/moves"))).toHaveProperty("Flirt");
});

describe("release links", () => {
  it("point to the latest manifest and to this version's zip", () => {
    expect(releaseLinks("1.2.3", {}, { ...ACTIONS, GITHUB_REF_TYPE: "tag", GITHUB_REF_NAME: "v1.2.3" })).toEqual({
      url: REPOSITORY,
      readme: `${REPOSITORY}#readme`,
      bugs: `${REPOSITORY}/issues`,
      manifest: `${REPOSITORY}/releases/latest/download/system.json`,
      download: `${REPOSITORY}/releases/download/v1.2.3/primrose.zip`,
    });
  });

  it("are left out when no repository is known", () => {
    expect(releaseLinks("1.2.3", {}, {})).toEqual({});
  });

  it.each(["owner/name", REPOSITORY, `${REPOSITORY}/`, `${REPOSITORY}.git`])("take the flag %s first", (repository) => {
    expect(releaseLinks("1.2.3", { repository }, { ...ACTIONS, GITHUB_REPOSITORY: "a/b" }).url).toBe(REPOSITORY);
  });

  it.each(["", "name", "git@git.example:owner/name.git"])("refuse the repository %j", (repository) => {
    expect(() => releaseLinks("1.2.3", { repository }, {})).toThrow("is not owner/name");
  });

  it("refuse a tag that differs from the version, but not a branch", () => {
    const ref = { ...ACTIONS, GITHUB_REF_NAME: "v1.2.4" };
    expect(() => releaseLinks("1.2.3", {}, { ...ref, GITHUB_REF_TYPE: "tag" })).toThrow("must be v1.2.3, not v1.2.4");
    expect(() => releaseLinks("1.2.3", { tag: "1.2.3" }, {})).toThrow("must be v1.2.3, not 1.2.3");
    expect(releaseLinks("1.2.3", {}, { ...ref, GITHUB_REF_TYPE: "branch" }).url).toBe(REPOSITORY);
  });
});
