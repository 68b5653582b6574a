import { readFileSync } from "node:fs";
import * as v from "valibot";

export interface Tally {
  passed: number;
  failed: number;
}

export const ONE_FAILURE: Tally = { passed: 0, failed: 1 };

/** Turns one test runner's JSON report into a tally. */
export type ReportFormat = v.GenericSchema<unknown, Tally>;

export const VitestReport: ReportFormat = v.pipe(
  v.object({ numPassedTests: v.number(), numFailedTests: v.number() }),
  v.transform((report) => ({ passed: report.numPassedTests, failed: report.numFailedTests })),
);

/** A test that passes only when it is retried has still failed. */
export const PlaywrightReport: ReportFormat = v.pipe(
  v.object({ stats: v.object({ expected: v.number(), unexpected: v.number(), flaky: v.number() }) }),
  v.transform(({ stats }) => ({ passed: stats.expected, failed: stats.unexpected + stats.flaky })),
);

/** A runner that crashed, left no report or ran nothing counts as a failure, whatever else it says. */
export function tallyRun(exitedCleanly: boolean, reportFile: string, format: ReportFormat): Tally {
  const { passed, failed } = readReport(reportFile, format);
  return { passed, failed: exitedCleanly && passed > 0 ? failed : Math.max(failed, 1) };
}

function readReport(reportFile: string, format: ReportFormat): Tally {
  try {
    return v.parse(format, JSON.parse(readFileSync(reportFile, "utf8")));
  } catch {
    return ONE_FAILURE;
  }
}

export function sum(tallies: Tally[]): Tally {
  return {
    passed: tallies.reduce((total, { passed }) => total + passed, 0),
    failed: tallies.reduce((total, { failed }) => total + failed, 0),
  };
}

export function formatTally({ passed, failed }: Tally): string {
  return `${passed} passed, ${failed} failed`;
}
