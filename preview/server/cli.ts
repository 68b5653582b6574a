/** The `primrose` command. It runs as `build/preview/cli.js`, and finds the system and the client from there. */
import { fileURLToPath } from "node:url";
import { demoWorld } from "../demo/world.ts";
import { parseArguments, USAGE } from "./arguments.ts";
import { SetupError } from "./errors.ts";
import { startHost } from "./host.ts";
import { loadSystem } from "./system.ts";

const besideBundle = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

async function main(args: string[]): Promise<void> {
  const { help, ...options } = parseArguments(args);
  if (help) {
    console.log(USAGE);
    return;
  }
  const system = await loadSystem(besideBundle("../../dist"));
  const host = await startHost({
    ...options,
    system,
    seed: demoWorld(system),
    clientDirectory: besideBundle("client"),
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => void host.close());

  const { title, version } = system.manifest;
  console.log(`${title} ${version} is running in a stand-in for Foundry ${options.generation}:\n\n  ${host.url}\n`);
  console.log(`Open one tab for each seat. The world is kept in ${options.worldDirectory}. Press Ctrl+C to stop.`);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof SetupError ? error.message : error);
  process.exitCode = 1;
}
