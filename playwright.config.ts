import { defineConfig } from "@playwright/test";
import { VIEWPORT } from "./tests/support/browsers.ts";
import type { TableOptions } from "./tests/support/fixtures.ts";
import { ensureChromium } from "./tools/verify/chromium.ts";

const DISABLED_FEATURES = [
  // Chromium builds the popups of an address bar for every seat, which doubles the work of taking one.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"],
  // This list replaces Playwright's own, so it repeats those that keep a run steady and off the network.
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades", "PaintHolding"],
  ...["AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"],
  "PreconnectToSearch",
];

/** Chromium as a player has it, which is how the bench needs it. */
export const launchOptions = {
  // Only `npm test` may install a browser. This just finds one, or says how to get it.
  executablePath: ensureChromium(process.env, false),
  // Chromium calls its maker's servers at every start unless it is told not to.
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    `--disable-features=${DISABLED_FEATURES.join(",")}`,
  ],
};

/** Short-lived pages on busy cores gain nothing from helper processes, helper threads or V8's last compiler. */
const THRIFT = [
  "--in-process-gpu",
  "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
  "--js-flags=--min-semi-space-size=32 --single-threaded-gc --no-turbofan --no-flush-bytecode",
];

export default defineConfig<TableOptions>({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  globalSetup: "./tests/support/global-setup.ts",
  fullyParallel: true,
  workers: "100%",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: VIEWPORT,
    actionTimeout: 15_000,
    launchOptions: { ...launchOptions, args: [...launchOptions.args, ...THRIFT] },
  },
  projects: [
    { name: "v14", use: { foundry: 14 } },
    { name: "v13", use: { foundry: 13 }, grep: /@both/ },
  ],
});
