import * as v from "valibot";
import { fail } from "../common/problems.ts";
import { isRecord, readJson } from "../common/structured.ts";

export const ENGLISH = "lang/en.json";

/** The dotted key of every string in a language file, however the file nests them. */
export function readLanguageKeys(root: string, file: string): string[] {
  function keysUnder(group: Record<string, unknown>, prefix: string): string[] {
    return Object.entries(group).flatMap(([name, value]) => {
      const key = prefix + name;
      if (typeof value === "string") return [key];
      return isRecord(value) ? keysUnder(value, `${key}.`) : fail(file, `${key} must be a string or a group of them`);
    });
  }
  return keysUnder(readJson(root, file, v.record(v.string(), v.unknown())), "");
}
