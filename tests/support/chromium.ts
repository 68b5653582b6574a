import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** Chromium calls its maker's servers at every start unless it is told not to. */
const OFFLINE_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
  const path = process.env.CHROMIUM_PATH || onPath;
  if (!path) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM_PATH to a Chromium or Chrome.");
  return path;
}

export function chromiumOptions(): LaunchOptions {
  return { executablePath: findChromium(), args: OFFLINE_FLAGS };
}
