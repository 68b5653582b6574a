import { expect, it } from "vitest";
import { runStages } from "./run-stages.ts";

const stage = (script: string, passed: number, failed: number, needsBuild = false) => ({
  script,
  needsBuild,
  run: () => ({ passed, failed }),
});

it("goes on after a failure, and ends with the total", async () => {
  const lines: string[] = [];
  const stages = [stage("build", 0, 0), stage("lint", 0, 1), stage("unit", 7, 2), stage("browser", 3, 0, true)];
  expect(await runStages(stages, (line) => lines.push(line))).toEqual({ passed: 10, failed: 3 });
  expect(lines.at(-1)).toBe("10 passed, 3 failed");
});

it("does not test a stale build", async () => {
  const lines: string[] = [];
  await runStages([stage("build", 0, 1), stage("unit", 7, 0), stage("browser", 3, 0, true)], (line) =>
    lines.push(line),
  );
  expect(lines).toContain("skip  browser: the build failed");
  expect(lines.at(-1)).toBe("7 passed, 1 failed");
});
