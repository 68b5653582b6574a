// This folder runs on a fresh clone, before anything is installed, so it imports only Node's own modules.
import { spawnSync } from "node:child_process";
import path from "node:path";

export const CHECKOUT = path.resolve(import.meta.dirname, "../..");

/**
 * Runs npm in the checkout, with its output on this terminal.
 * @param {string[]} args
 * @param {Record<string, string>} [env] Variables to add to the environment.
 * @returns {boolean} Whether it succeeded.
 */
export function npm(args, env = {}) {
  // On Windows `npm` is a batch file that needs a shell, so call the script of the npm that started this one.
  const script = process.env.npm_execpath;
  const [command, ...prefix] = script?.endsWith("npm-cli.js") ? [process.execPath, script] : ["npm"];
  const { status, error } = spawnSync(command, [...prefix, ...args], {
    cwd: CHECKOUT,
    env: { ...process.env, ...env },
    stdio: "inherit",
  });
  if (error) console.error(`Could not run npm: ${error.message}`);
  return status === 0;
}
