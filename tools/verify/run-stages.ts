import { withScratchFolder } from "../common/files.ts";
import type { Stage } from "./stages.ts";
import { formatTally, sum, type Tally } from "./tally.ts";

/**
 * Runs the rounds in turn, and up to `cores` stages of a round at once, even after one fails.
 * Prints a line for each stage, and the total last of all.
 */
export async function runStages(rounds: Stage[][], cores: number, print: (line: string) => void): Promise<Tally> {
  const tallies = new Map<string, Tally>();
  const summary: string[] = [];

  async function runStage({ script, needsBuild, run }: Stage): Promise<string> {
    if (needsBuild && tallies.get("build")?.failed) return `skip  ${script}: the build failed`;
    print(`> npm run ${script}`);
    const startedAt = performance.now();
    const { output, ...tally } = await withScratchFolder((reportFolder) => run(script, reportFolder));
    const seconds = Math.round((performance.now() - startedAt) / 1000);
    tallies.set(script, tally);
    if (output) print(`\n${script} said:\n${output}`);
    return `${tally.failed > 0 ? "FAIL" : "ok  "}  ${script} (${seconds} s)`;
  }

  for (const round of rounds) {
    // Every lane draws from the one iterator, so each stage goes to the first that is free.
    const waiting = round.values();
    const lanes = Array.from({ length: cores }, async () => {
      for (const stage of waiting) summary.push(await runStage(stage));
    });
    await Promise.all(lanes);
  }

  const total = sum([...tallies.values()]);
  for (const line of ["", ...summary, "", formatTally(total)]) print(line);
  return total;
}
