import path from "node:path";
import { parseArgs } from "node:util";
import { buildSystem } from "../build/system.ts";
import { runCommand } from "../common/command.ts";
import { CHECKOUT } from "../common/files.ts";
import { fail } from "../common/problems.ts";
import { findInstallTarget } from "../release/install-target.ts";
import { installSystem } from "../release/install.ts";

await runCommand(async () => {
  const [folder, ...extra] = parseArgs({ allowPositionals: true }).positionals;
  if (!folder || extra.length > 0) fail("Usage", 'npm run install:foundry -- "<Foundry user data folder>"');
  // npm runs scripts in the checkout, but a relative path starts from where it was typed.
  const target = findInstallTarget(path.resolve(process.env.INIT_CWD ?? ".", folder));

  console.log("Foundry should be closed while this runs, since it holds a system's packs open.");
  await installSystem(await buildSystem(CHECKOUT), target);
  console.log(`Installed Primrose in ${target}. Start Foundry, and create a world that uses it.`);
});
