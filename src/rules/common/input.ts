import * as v from "valibot";
import { ID_PATTERN } from "./ids.ts";

/** The longest name, reason or other line that a step accepts. */
export const MAX_LINE = 200;

/** The most actors that one step may name. */
export const MAX_ACTORS = 50;

export const line = v.pipe(v.string(), v.trim(), v.maxLength(MAX_LINE));
export const nonEmptyLine = v.pipe(line, v.nonEmpty());
export const documentId = v.pipe(v.string(), v.regex(ID_PATTERN));
export const uuid = v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_LINE));
export const uuids = v.pipe(
  v.array(uuid),
  v.maxLength(MAX_ACTORS),
  v.transform((all) => [...new Set(all)]),
);

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}
