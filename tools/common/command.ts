import { messageOf, ProblemError } from "./problems.ts";

/** Runs a command. The user's mistakes are printed plainly; a bug in the tools keeps its stack trace. */
export async function runCommand(main: () => void | Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    if (!(error instanceof ProblemError) && !isMistakeOfUse(error)) throw error;
    console.error(messageOf(error));
    process.exitCode = 1;
  }
}

/** A bad flag, or a refusal by the operating system. Node's own messages name the flag or the path. */
function isMistakeOfUse(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return "syscall" in error || ("code" in error && String(error.code).startsWith("ERR_PARSE_ARGS"));
}
