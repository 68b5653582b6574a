import * as v from "valibot";

/** A problem that the person running the preview can put right. It is shown without a stack trace. */
export class SetupError extends Error {}

/** A request that the server turns down. The client that sent it is told why. */
export class Refusal extends Error {}

export function messageOf(error: unknown): string {
  if (!v.isValiError(error)) return error instanceof Error ? error.message : String(error);
  return error.issues.map((issue) => [v.getDotPath(issue), issue.message].filter(Boolean).join(": ")).join("; ");
}

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
