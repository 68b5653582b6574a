import { setImmediate } from "node:timers/promises";
import { expect, it } from "vitest";
import { runStages } from "./run-stages.ts";

const stage = (script: string, passed: number, failed: number, needsBuild = false) => ({
  script,
  needsBuild,
  run: () => ({ passed, failed }),
});

it("goes on after a failure, and ends with the total", async () => {
  const lines: string[] = [];
  const rounds = [[stage("build", 0, 0)], [stage("lint", 0, 1), stage("unit", 7, 2), stage("browser", 3, 0, true)]];
  expect(await runStages(rounds, 2, (line) => lines.push(line))).toEqual({ passed: 10, failed: 3 });
  expect(lines.at(-1)).toBe("10 passed, 3 failed");
});

it("does not test a stale build", async () => {
  const lines: string[] = [];
  await runStages([[stage("build", 0, 1)], [stage("unit", 7, 0), stage("browser", 3, 0, true)]], 2, (line) =>
    lines.push(line),
  );
  expect(lines).toContain("skip  browser: the build failed");
  expect(lines.at(-1)).toBe("7 passed, 1 failed");
});

it("runs as many stages at once as there are cores, but never two rounds, and prints what each said", async () => {
  const lines: string[] = [];
  const running = new Set<string>();
  const company: Record<string, string[]> = {};
  const slow = (script: string, ticks: number) => ({
    script,
    needsBuild: false,
    async run() {
      company[script] = [...running];
      running.add(script);
      for (let tick = 0; tick < ticks; tick++) await setImmediate();
      running.delete(script);
      return { passed: 1, failed: 0, output: `${script} is fine` };
    },
  });
  const rounds = [[slow("install", 1000), slow("lint", 1), slow("unit", 1)], [slow("browser", 1)]];
  await runStages(rounds, 2, (line) => lines.push(line));
  expect(company).toEqual({ install: [], lint: ["install"], unit: ["install"], browser: [] });
  expect(lines).toContain("\nlint said:\nlint is fine");
});
