import * as v from "valibot";
import { readText } from "./files.ts";
import { fail, messageOf, ProblemError } from "./problems.ts";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Checks what was read from `file` against a schema, naming the place of each mismatch. */
export function parseAs<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  file: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data);
  if (result.success) return result.output;
  throw new ProblemError(result.issues.map((issue) => ({ file, cause: describeIssue(issue) })));
}

function describeIssue(issue: v.GenericIssue): string {
  const place = v.getDotPath(issue);
  if (place === null) return issue.message;
  if (issue.expected === "never") return `${place} is not a known key`;
  if (issue.input === undefined) return `${place} is missing`;
  return `${place}: ${issue.message}`;
}

export function readJson<Schema extends v.GenericSchema>(
  root: string,
  file: string,
  schema: Schema,
): v.InferOutput<Schema> {
  const text = readText(root, file);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    fail(file, `is not valid JSON: ${messageOf(error)}`);
  }
  return parseAs(schema, data, file);
}

export function formatJson(data: unknown): string {
  return `${JSON.stringify(data, null, 2)}\n`;
}
