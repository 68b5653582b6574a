import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, onTestFinished } from "vitest";
import { startHost, type Host, type HostOptions } from "../server/host.ts";
import { loadSystem } from "../server/system.ts";
import { buildToy, toyWorld } from "./toy.ts";

/** For a file of server tests: each test gets an empty world folder, and `start` serves the toy system on it. */
export function useToyHosts() {
  let scratch: string;
  let options: HostOptions;

  beforeAll(async () => {
    scratch = await mkdtemp(join(tmpdir(), "primrose-server-"));
    const clientDirectory = join(scratch, "client");
    await mkdir(clientDirectory);
    await writeFile(join(clientDirectory, "index.html"), "The lobby");
    await buildToy(join(scratch, "toy"));
    const system = await loadSystem(join(scratch, "toy"));
    options = {
      system,
      clientDirectory,
      worldDirectory: join(scratch, "world"),
      seed: toyWorld,
      generation: 14,
      port: 0,
    };
  });
  beforeEach(() => rm(options.worldDirectory, { recursive: true, force: true }));
  afterAll(() => rm(scratch, { recursive: true }));

  return {
    path: (relative: string) => join(scratch, relative),
    async start(overrides: Partial<HostOptions> = {}): Promise<Host> {
      const host = await startHost({ ...options, ...overrides });
      onTestFinished(() => host.close());
      return host;
    },
  };
}
