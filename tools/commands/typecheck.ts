import { CHECKOUT, listFiles } from "../common/files.ts";
import { compiles } from "../common/tsc.ts";

// Each part is compiled apart, so that it sees only the globals of the place where it runs.
const TSCONFIGS = ["tsconfig.json", "tsconfig.pure.json", "{tools,preview}/**/tsconfig*.json"];

for (const tsconfig of listFiles(CHECKOUT, TSCONFIGS)) {
  console.log(`Checking ${tsconfig}`);
  if (!compiles(CHECKOUT, tsconfig)) process.exitCode = 1;
}
