import { ensureDependencies } from "./dependencies.js";
import { npm } from "./npm.js";

if (!ensureDependencies()) {
  console.log("The dependencies could not be installed.\n0 passed, 1 failed");
  process.exitCode = 1;
} else if (!npm(["exec", "--no", "--", "tsx", "tools/commands/test.ts"])) {
  process.exitCode = 1;
}
