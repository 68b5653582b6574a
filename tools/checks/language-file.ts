import * as v from "valibot";
import { fail } from "../common/problems.ts";
import { isRecord, readJson } from "../common/structured.ts";

export const ENGLISH = "lang/en.json";

export type Entry = [key: string, text: string];

/** Every string of a language file under its dotted key, however the file nests them. A key may come twice. */
export function readLanguage(root: string, file: string): Entry[] {
  function entriesUnder(group: Record<string, unknown>, prefix: string): Entry[] {
    return Object.entries(group).flatMap(([name, value]): Entry[] => {
      const key = prefix + name;
      if (typeof value === "string") return [[key, value]];
      return isRecord(value)
        ? entriesUnder(value, `${key}.`)
        : fail(file, `${key} must be a string or a group of them`);
    });
  }
  return entriesUnder(readJson(root, file, v.record(v.string(), v.unknown())), "");
}

export function readLanguageKeys(root: string, file: string): string[] {
  return readLanguage(root, file).map(([key]) => key);
}
