import { runStages } from "../verify/run-stages.ts";
import { STAGES } from "../verify/stages.ts";

const { failed } = await runStages(STAGES, console.log);
process.exitCode = failed > 0 ? 1 : 0;
