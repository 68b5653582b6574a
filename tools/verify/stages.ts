import path from "node:path";
import { npm, npmInBackground, ROOMY_HEAP } from "../bootstrap/npm.js";
import { messageOf } from "../common/problems.ts";
import { ensureChromium } from "./chromium.ts";
import { ONE_FAILURE, PlaywrightReport, type Tally, tallyRun, VitestReport } from "./tally.ts";

/** One part of `npm test`. Each is an npm script, so a failed one can be run again alone. */
export interface Stage {
  script: string;
  needsBuild: boolean;
  run: (script: string, reportFolder: string) => Outcome | Promise<Outcome>;
}

/** `output` is what the stage has not printed itself. */
export interface Outcome extends Tally {
  output?: string;
}

/** The stages of a round share the cores, longest first. The browser tests fill the machine by themselves. */
export const ROUNDS: Stage[][] = [
  [{ script: "build", needsBuild: false, run: runCheck }],
  [
    { script: "test:install", needsBuild: true, run: runVitest },
    { script: "lint", needsBuild: false, run: runCheck },
    { script: "typecheck", needsBuild: false, run: runCheck },
    { script: "test:unit", needsBuild: false, run: runVitest },
    { script: "format:check", needsBuild: false, run: runCheck },
  ],
  [{ script: "test:browser", needsBuild: true, run: runPlaywright }],
];

/** A check has no tests to count, so it can add only a failure. */
async function runCheck(script: string): Promise<Outcome> {
  const { succeeded, output } = await npmInBackground(["run", "--silent", script]);
  return { passed: 0, failed: succeeded ? 0 : 1, output };
}

async function runVitest(script: string, reportFolder: string): Promise<Outcome> {
  const report = path.join(reportFolder, "vitest.json");
  const reporters = ["--reporter=default", "--reporter=json", `--outputFile.json=${report}`];
  const { succeeded, output } = await npmInBackground(["run", "--silent", script, "--", ...reporters]);
  return { ...tallyRun(succeeded, report, VitestReport), output };
}

function runPlaywright(script: string, reportFolder: string): Tally {
  const chromium = findBrowser();
  if (!chromium) return ONE_FAILURE;
  const report = path.join(reportFolder, "playwright.json");
  const env = { ...ROOMY_HEAP, CHROMIUM_PATH: chromium, PLAYWRIGHT_JSON_OUTPUT_FILE: report, UNPAINTED: "1" };
  const flags = ["--reporter=list,json", "--forbid-only"];
  return tallyRun(npm(["run", "--silent", script, "--", ...flags], env), report, PlaywrightReport);
}

function findBrowser(): string | undefined {
  try {
    return ensureChromium(process.env, process.getuid?.() === 0);
  } catch (error) {
    console.error(messageOf(error));
    return undefined;
  }
}
