import path from "node:path";
import { expect, it } from "vitest";
import { folderWith } from "../testing/folders.ts";
import { PlaywrightReport, tallyRun, VitestReport } from "./tally.ts";

const saved = (report: object | string | undefined) => path.join(folderWith({ "report.json": report }), "report.json");

it.each([
  ["a clean run", true, { numPassedTests: 5, numFailedTests: 0 }, { passed: 5, failed: 0 }],
  ["failed tests", false, { numPassedTests: 5, numFailedTests: 2 }, { passed: 5, failed: 2 }],
  ["a crash after passing tests", false, { numPassedTests: 5, numFailedTests: 0 }, { passed: 5, failed: 1 }],
  ["a run of no tests", true, { numPassedTests: 0, numFailedTests: 0 }, { passed: 0, failed: 1 }],
  ["a missing report", true, undefined, { passed: 0, failed: 1 }],
  ["half a report", true, '{"numPassedTests": 5', { passed: 0, failed: 1 }],
  ["a report in another format", true, { passed: 5 }, { passed: 0, failed: 1 }],
])("tallies %s", (_what, exitedCleanly, report, tally) => {
  expect(tallyRun(exitedCleanly, saved(report), VitestReport)).toEqual(tally);
});

it("counts a flaky browser test as failed", () => {
  const report = saved({ stats: { expected: 4, unexpected: 1, flaky: 1 } });
  expect(tallyRun(false, report, PlaywrightReport)).toEqual({ passed: 4, failed: 2 });
});
