import { availableParallelism } from "node:os";
import { runStages } from "../verify/run-stages.ts";
import { ROUNDS } from "../verify/stages.ts";

const { failed } = await runStages(ROUNDS, availableParallelism(), console.log);
process.exitCode = failed > 0 ? 1 : 0;
