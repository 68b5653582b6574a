import { withScratchFolder } from "../common/files.ts";
import type { Stage } from "./stages.ts";
import { formatTally, sum, type Tally } from "./tally.ts";

/** Runs the stages in turn, even after one fails. Prints a line for each, and the total last of all. */
export async function runStages(stages: Stage[], print: (line: string) => void): Promise<Tally> {
  const tallies = new Map<string, Tally>();
  const summary: string[] = [];

  for (const { script, needsBuild, run } of stages) {
    if (needsBuild && tallies.get("build")?.failed) {
      summary.push(`skip  ${script}: the build failed`);
      continue;
    }
    print(`\n> npm run ${script}`);
    const startedAt = performance.now();
    const tally = await withScratchFolder((reportFolder) => run(script, reportFolder));
    const seconds = Math.round((performance.now() - startedAt) / 1000);
    tallies.set(script, tally);
    summary.push(`${tally.failed > 0 ? "FAIL" : "ok  "}  ${script} (${seconds} s)`);
  }

  const total = sum([...tallies.values()]);
  for (const line of ["", ...summary, "", formatTally(total)]) print(line);
  return total;
}
