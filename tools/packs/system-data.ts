import { inspect } from "node:util";
import type { Model } from "../common/models.ts";
import { fail, failOnAny, messageOf } from "../common/problems.ts";
import { isRecord } from "../common/structured.ts";
import type { PackSource } from "./sources.ts";

export function modelOf(subtypes: Record<string, Model> | undefined, type: string, { file }: PackSource): Model {
  const models = new Map(Object.entries(subtypes ?? {}));
  return models.get(type) ?? fail(file, `type "${type}" is not one of: ${[...models.keys()].join(", ")}`);
}

/**
 * Runs authored data through its model, and returns it with the slug and defaults filled in.
 * Foundry would quietly drop, clamp or round what does not fit; here that is an error.
 */
export function cleanSystemData(
  model: Model,
  authored: Record<string, unknown>,
  { file, slug }: PackSource,
): Record<string, unknown> {
  const hasSlug = "slug" in model.defineSchema();
  if (hasSlug && "slug" in authored) fail(file, "system.slug comes from the file's name; leave it out");
  const given = hasSlug ? { ...authored, slug } : authored;

  const cleaned = construct(model, given, file);
  const causes = [...silentChanges(given, cleaned, "system"), ...(model.contentProblems?.(cleaned) ?? [])];
  failOnAny(causes.map((cause) => ({ file, cause })));
  return cleaned;
}

function construct(model: Model, given: object, file: string): Record<string, unknown> {
  try {
    // Models clean their input in place, which would hide the changes.
    return new model(structuredClone(given)).toObject();
  } catch (error) {
    return fail(file, `the model rejects its system data: ${messageOf(error)}`);
  }
}

function silentChanges(given: unknown, kept: unknown, path: string): string[] {
  if (kept === undefined) return [`${path} is not a field of the model, and would be dropped`];
  if (isRecord(given) && isRecord(kept)) {
    return Object.entries(given).flatMap(([key, value]) => silentChanges(value, kept[key], `${path}.${key}`));
  }
  if (Array.isArray(given) && Array.isArray(kept) && given.length === kept.length) {
    return given.flatMap((element, index) => silentChanges(element, kept[index], `${path}.${index}`));
  }
  // A YAML block ends in a newline, which the model trims at no loss.
  if (given === kept || (typeof given === "string" && given.trim() === kept)) return [];
  return [`${path} would be changed from ${inspect(given)} to ${inspect(kept)}`];
}
