import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/support/chromium.ts";
import type { TableOptions } from "./tests/support/fixtures.ts";

export default defineConfig<TableOptions>({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  globalSetup: "./tests/support/global-setup.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: { viewport: { width: 1366, height: 768 }, actionTimeout: 10_000, launchOptions: chromiumOptions() },
  projects: [
    { name: "v14", use: { foundry: 14 } },
    { name: "v13", use: { foundry: 13 }, grep: /@both/ },
  ],
});
