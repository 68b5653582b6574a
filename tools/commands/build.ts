import { buildPreview } from "../../preview/build.ts";
import { buildRulesLibrary } from "../build/rules-library.ts";
import { buildSystem } from "../build/system.ts";
import { runCommand } from "../common/command.ts";
import { CHECKOUT } from "../common/files.ts";

await runCommand(async () => {
  await buildSystem(CHECKOUT);
  buildRulesLibrary(CHECKOUT);
  await buildPreview();
  // Not on stdout: `npm pack` builds too, and scripts read the tarball's name from there.
  console.error("Built the system in dist/, and the rules library and the preview in build/.");
});
