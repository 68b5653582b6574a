import { resolve } from "node:path";
import { expect, it } from "vitest";
import { parseArguments } from "./arguments.ts";

it("stands in for version 14 by default, with the world in the current folder", () => {
  expect(parseArguments([])).toMatchObject({ generation: 14, worldDirectory: resolve(".preview"), reset: false });
});

it("reads every option", () => {
  const parsed = parseArguments(["--port=0", "--foundry", "13", "--world", "den", "--reset", "-h"]);
  expect(parsed).toEqual({ port: 0, generation: 13, worldDirectory: resolve("den"), reset: true, help: true });
});

it.each([
  ["--port=high", 'not "high"'],
  ["--port=70000", "from 0 to 65535"],
  ["--foundry=12", "must be 13 or 14"],
  ["--world=", "must name a folder"],
  ["--colour", "--colour"],
  ["stray", "stray"],
])("names what is wrong with %s", (argument, cause) => {
  expect(() => parseArguments([argument])).toThrow(cause);
});
