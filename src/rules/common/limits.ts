import * as v from "valibot";
import { nonEmptyLine } from "./input.ts";
import { say, type Text } from "./text.ts";

/** A line never comes up in the story. A veil may, but only off screen. */
export const LIMIT_KINDS = ["line", "veil"] as const;
export const MAX_LIMITS = 200;

export const limitSchema = v.object({ kind: v.picklist(LIMIT_KINDS), text: nonEmptyLine });

/** It has no author, time or id: nothing by which to trace it. */
export type Limit = v.InferOutput<typeof limitSchema>;

/** The same for two limits that differ only in case or spacing. */
export function limitKey({ kind, text }: Limit): string {
  return `${kind} ${text.trim().toLowerCase().replace(/\s+/g, " ")}`;
}

export function hasLimit(list: readonly Limit[], limit: Limit): boolean {
  return list.some((other) => limitKey(other) === limitKey(limit));
}

/** Why this cannot go on the list, if there is a reason. */
export function limitProblem(list: readonly Limit[], limit: Limit): Text | undefined {
  if (!v.is(limitSchema, limit)) return say("PRIMROSE.Limits.Blank");
  if (hasLimit(list, limit)) return say("PRIMROSE.Limits.Listed");
  return list.length < MAX_LIMITS ? undefined : say("PRIMROSE.Limits.Full", { count: MAX_LIMITS });
}

/** The list is kept sorted, since the order of arrival could tell who added what. */
export function withLimit(list: readonly Limit[], limit: Limit): Limit[] {
  if (limitProblem(list, limit)) return [...list];
  return [...list, limit].sort((a, b) => (limitKey(a) < limitKey(b) ? -1 : 1));
}

export function withoutLimit(list: readonly Limit[], limit: Limit): Limit[] {
  return list.filter((other) => limitKey(other) !== limitKey(limit));
}
