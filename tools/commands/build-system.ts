import { buildSystem } from "../build/system.ts";
import { runCommand } from "../common/command.ts";
import { CHECKOUT } from "../common/files.ts";

await runCommand(async () => {
  await buildSystem(CHECKOUT);
  console.log("Built the system in dist/.");
});
