/** Bundles the preview into `build/preview/`: the `primrose` command, and the browser client beside it. */
import { chmod } from "node:fs/promises";
import { join } from "node:path";
import { build, type InlineConfig } from "vite";
import { BUILD_DIRECTORY, CLIENT_DIRECTORY, SOURCE_DIRECTORY } from "./paths.ts";

const common: InlineConfig = { configFile: false, logLevel: "warn" };

const server: InlineConfig = {
  ...common,
  root: join(SOURCE_DIRECTORY, "server"),
  build: {
    ssr: "cli.ts",
    target: "node20",
    outDir: BUILD_DIRECTORY,
    emptyOutDir: true,
    rolldownOptions: { output: { entryFileNames: "cli.js", banner: "#!/usr/bin/env node" } },
  },
};

const client: InlineConfig = {
  ...common,
  root: join(SOURCE_DIRECTORY, "client"),
  base: "./",
  build: {
    target: "es2022",
    outDir: CLIENT_DIRECTORY,
    emptyOutDir: true,
    // Stack traces and error messages name classes and methods.
    minify: false,
    license: { fileName: "licenses.md" },
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { input: ["index.html", "game.html"].map((page) => join(SOURCE_DIRECTORY, "client", page)) },
  },
};

export async function buildPreview(): Promise<void> {
  await build(server);
  await build(client);
  await chmod(join(BUILD_DIRECTORY, "cli.js"), 0o755);
}
