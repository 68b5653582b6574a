import { ensureDependencies } from "./dependencies.js";
import { npm } from "./npm.js";

const PREVIEW = new URL("../../build/preview/cli.js", import.meta.url);

// The preview runs in this very process, so it reads the arguments that were given to `npm start`.
if (ensureDependencies() && npm(["run", "--silent", "build"])) await import(PREVIEW.href);
else process.exitCode = 1;
