import { defineConfig } from "@playwright/test";
import base, { launchOptions } from "../../playwright.config.ts";

/** `npm run bench`. One worker, since a second would take time from the first. */
export default defineConfig({
  ...base,
  testDir: ".",
  testMatch: "*.bench.ts",
  globalSetup: "../support/global-setup.ts",
  outputDir: "../../test-results/bench",
  workers: 1,
  timeout: 900_000,
  reporter: [["list"], ["./report.ts"]],
  use: { ...base.use, launchOptions },
  projects: [{ name: "v14" }],
});
