import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { parseArgs } from "node:util";
import { messageOf } from "../common/problems.ts";

const USAGE = "Usage: npm run soak -- [--seed <number>] [--actions <number>]";

function wholeNumber(name: string, text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new Error(`--${name} must be a whole number above 0, not "${text}".`);
  return Number(text);
}

function readOptions(): { seed: number; actions: number } {
  const option = (fallback: number) => ({ type: "string", default: String(fallback) }) as const;
  const { values } = parseArgs({ options: { seed: option(1), actions: option(2000) } });
  return { seed: wholeNumber("seed", values.seed), actions: wholeNumber("actions", values.actions) };
}

try {
  const PRIMROSE_SOAK = JSON.stringify({ ...readOptions(), players: 6, mishapEvery: 25 });
  const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
  const { status } = spawnSync(process.execPath, [playwright, "test", "tests/soak", "--project", "v14"], {
    stdio: "inherit",
    env: { ...process.env, PRIMROSE_SOAK },
  });
  process.exitCode = status ?? 1;
} catch (error) {
  console.error(`${messageOf(error)}\n${USAGE}`);
  process.exitCode = 1;
}
