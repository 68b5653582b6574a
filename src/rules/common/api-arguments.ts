import * as v from "valibot";

export function whole(min: number, max = Infinity): v.GenericSchema<number> {
  const wanted = `must be a whole number, ${String(min)} ${max === Infinity ? "or more" : `to ${String(max)}`}`;
  return v.pipe(v.number(wanted), v.integer(wanted), v.minValue(min, wanted), v.maxValue(max, wanted));
}

function problemWith(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue);
  if (!field) return `needs an object, but was given ${issue.received}`;
  if (issue.type === "strict_object") return issue.expected === "never" ? `has no "${field}"` : `needs "${field}"`;
  const wanted = issue.type === "boolean" ? "must be true or false" : issue.message;
  return `was given ${issue.received} as "${field}", which ${wanted}`;
}

/** Checks the object that a macro hands to a public function, and names what is wrong with it. */
export function argumentOf<Schema extends v.GenericSchema>(
  caller: string,
  schema: Schema,
  given: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, given, { abortEarly: true });
  if (result.success) return result.output;
  throw new Error(`${caller} ${problemWith(result.issues[0])}.`);
}
