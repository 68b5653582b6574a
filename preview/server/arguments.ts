import { resolve } from "node:path";
import { parseArgs } from "node:util";
import type { Generation } from "../shared/world.ts";
import { messageOf, SetupError } from "./errors.ts";

export interface Arguments {
  port: number;
  generation: Generation;
  worldDirectory: string;
  reset: boolean;
  help: boolean;
}

const OPTIONS = {
  port: { type: "string", default: "30013" },
  foundry: { type: "string", default: "14" },
  world: { type: "string", default: ".preview" },
  reset: { type: "boolean", default: false },
  help: { type: "boolean", short: "h", default: false },
} as const;

export const USAGE = `Usage: primrose [options]

Serves Primrose on this computer, in a stand-in for Foundry VTT.

Options:
  --port <number>    The port to listen on; 0 takes any free one (default: ${OPTIONS.port.default})
  --foundry <13|14>  The version of Foundry to stand in for (default: ${OPTIONS.foundry.default})
  --world <dir>      The folder that keeps the world (default: ${OPTIONS.world.default})
  --reset            Start again from the demo world, keeping the old one as world.json.bak
  -h, --help         Show this text`;

export function parseArguments(args: string[]): Arguments {
  try {
    const { port, foundry, world, reset, help } = parseArgs({ args, options: OPTIONS }).values;
    if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`--port must be from 0 to 65535, not "${port}"`);
    if (foundry !== "13" && foundry !== "14") throw new Error(`--foundry must be 13 or 14, not "${foundry}"`);
    if (world === "") throw new Error("--world must name a folder");
    return { port: Number(port), generation: foundry === "13" ? 13 : 14, worldDirectory: resolve(world), reset, help };
  } catch (error) {
    throw new SetupError(`${messageOf(error)}\nRun "primrose --help" for the options.`, { cause: error });
  }
}
