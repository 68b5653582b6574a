import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { CHECKOUT, remove, writeFile } from "../../tools/common/files.ts";
import { gitUrl, installInto, packTarball, run, snapshotCheckout } from "./installed-package.ts";

const TSC = path.join(CHECKOUT, "node_modules/typescript/bin/tsc");

// The second call proves that the types arrived: if they had decayed to `any`, it would not be an error.
const TYPED_CONSUMER = `
import { moveOdds } from "primrose/rules";
export const miss: number = moveOdds(0).miss;
// @ts-expect-error
moveOdds("hard");
`;

const scratch = mkdtempSync(path.join(tmpdir(), "primrose-install-"));
const repository = path.join(scratch, "repository");

beforeAll(() => snapshotCheckout(repository));
afterAll(() => remove(scratch));

/** Runs the installed command until the test ends, and returns the address that it prints. */
async function startPreview(project: string) {
  const command = path.join(project, "node_modules/.bin/primrose");
  const preview = spawn(command, ["--port", "0"], { cwd: project, stdio: ["ignore", "pipe", "inherit"] });
  const exit = once(preview, "exit");
  onTestFinished(async () => {
    preview.kill();
    await exit;
  });
  for await (const line of createInterface({ input: preview.stdout })) {
    const address = /http:\/\/127\.0\.0\.1:\S+/.exec(line);
    if (address) return address[0];
  }
  throw new Error("The primrose command ended without printing an address");
}

describe.each([
  { from: "npm pack", source: packTarball, resolution: "bundler", module: "esnext" },
  { from: "a git URL", source: gitUrl, resolution: "nodenext", module: "nodenext" },
])("installed from $from", ({ source, resolution, module }) => {
  const project = mkdtempSync(path.join(scratch, "project-"));

  beforeAll(async () => installInto(project, await source(repository)));

  it("imports primrose/rules in plain Node", async () => {
    writeFile(
      project,
      "odds.js",
      'import { moveOdds } from "primrose/rules"; console.log(JSON.stringify(moveOdds(0)));',
    );
    const odds = JSON.parse(await run(project, process.execPath, "odds.js"));
    expect(odds).toEqual({ miss: 15 / 36, success: 15 / 36, overwhelming: 6 / 36 });
  });

  it(`gives primrose/rules its types under ${resolution} resolution`, async () => {
    writeFile(project, "consumer.ts", TYPED_CONSUMER);
    const options = `--noEmit --strict --target es2022 --skipDefaultLibCheck`.split(" ");
    options.push("--module", module, "--moduleResolution", resolution);
    expect(await run(project, process.execPath, TSC, ...options, "consumer.ts")).toBe("");
  });

  it("serves the preview and the built system with the primrose command", async () => {
    const address = await startPreview(project);
    const get = (file: string) => fetch(new URL(file, address));

    expect(await (await get(".")).text()).toContain("<script");
    expect(await (await get("systems/primrose/system.json")).json()).toMatchObject({ id: "primrose" });
    expect((await get("systems/primrose/primrose.mjs")).status).toBe(200);
  });
});
