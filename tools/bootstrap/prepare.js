// npm runs this when it packs the package, installs it from git, or installs a checkout's dependencies.
import { npm } from "./npm.js";

// `npm start` and `npm test` set the variable while they install, since they go on to build anyway.
if (!process.env.PRIMROSE_SKIP_PREPARE && !npm(["run", "--silent", "build"])) process.exitCode = 1;
