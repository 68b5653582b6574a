// This folder runs on a fresh clone, before anything is installed, so it imports only Node's own modules.
import { spawn, spawnSync } from "node:child_process";
import path from "node:path";

export const CHECKOUT = path.resolve(import.meta.dirname, "../..");

// On Windows `npm` is a batch file that needs a shell, so call the script of the npm that started this one.
const SCRIPT = process.env.npm_execpath;
const [COMMAND, ...PREFIX] = SCRIPT?.endsWith("npm-cli.js") ? [process.execPath, SCRIPT] : ["npm"];

/** The compiler, the linter and the test runners make much garbage, and collect it less often with more room. */
export const ROOMY_HEAP = { NODE_OPTIONS: `--max-semi-space-size=128 ${process.env.NODE_OPTIONS ?? ""}` };

/**
 * Runs npm in the checkout, with its output on this terminal.
 * @param {string[]} args
 * @param {Record<string, string>} [env] Variables to add to the environment.
 * @returns {boolean} Whether it succeeded.
 */
export function npm(args, env = {}) {
  const { status, error } = spawnSync(COMMAND, [...PREFIX, ...args], {
    cwd: CHECKOUT,
    env: { ...process.env, ...env },
    stdio: "inherit",
  });
  if (error) console.error(`Could not run npm: ${error.message}`);
  return status === 0;
}

/**
 * Runs npm in the checkout beside other work. Its output is held back until it ends, so that it stays in one piece.
 * @param {string[]} args
 * @returns {Promise<{ succeeded: boolean, output: string }>}
 */
export function npmInBackground(args) {
  const env = { ...process.env, ...ROOMY_HEAP };
  const child = spawn(COMMAND, [...PREFIX, ...args], { cwd: CHECKOUT, env, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (/** @type {string} */ text) => (output += text));
  }
  child.on("error", (error) => (output += `Could not run npm: ${error.message}`));
  return new Promise((resolve) => child.on("close", (status) => resolve({ succeeded: status === 0, output })));
}
