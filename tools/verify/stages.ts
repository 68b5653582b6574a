import path from "node:path";
import { npm } from "../bootstrap/npm.js";
import { messageOf } from "../common/problems.ts";
import { ensureChromium } from "./chromium.ts";
import { ONE_FAILURE, PlaywrightReport, type Tally, tallyRun, VitestReport } from "./tally.ts";

/** One part of `npm test`. Each is an npm script, so a failed one can be run again alone. */
export interface Stage {
  script: string;
  needsBuild: boolean;
  run: (script: string, reportFolder: string) => Tally;
}

export const STAGES: Stage[] = [
  { script: "build", needsBuild: false, run: runCheck },
  { script: "lint", needsBuild: false, run: runCheck },
  { script: "format:check", needsBuild: false, run: runCheck },
  { script: "typecheck", needsBuild: false, run: runCheck },
  { script: "test:unit", needsBuild: false, run: runVitest },
  { script: "test:browser", needsBuild: true, run: runPlaywright },
  { script: "test:install", needsBuild: true, run: runVitest },
];

/** A check has no tests to count, so it can add only a failure. */
function runCheck(script: string): Tally {
  return npm(["run", "--silent", script]) ? { passed: 0, failed: 0 } : ONE_FAILURE;
}

function runVitest(script: string, reportFolder: string): Tally {
  const report = path.join(reportFolder, "vitest.json");
  const reporters = ["--reporter=default", "--reporter=json", `--outputFile.json=${report}`];
  return tallyRun(npm(["run", "--silent", script, "--", ...reporters]), report, VitestReport);
}

function runPlaywright(script: string, reportFolder: string): Tally {
  const chromium = findBrowser();
  if (!chromium) return ONE_FAILURE;
  const report = path.join(reportFolder, "playwright.json");
  const env = { CHROMIUM_PATH: chromium, PLAYWRIGHT_JSON_OUTPUT_FILE: report };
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
