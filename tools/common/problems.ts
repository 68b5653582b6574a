/** Something that the person running a command can put right. */
export interface Problem {
  /** The culprit: a path, perhaps with `:line`. */
  file: string;
  cause: string;
}

/** Ends a command with a list of problems, and no stack trace. */
export class ProblemError extends Error {
  override name = "ProblemError";
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(problems.map(({ file, cause }) => `${file}: ${cause}`).join("\n"));
    this.problems = problems;
  }
}

export function fail(file: string, cause: string): never {
  throw new ProblemError([{ file, cause }]);
}

export function failOnAny(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new ProblemError(problems);
}

/** Like `map`, but tries every item before it fails, so that one run reports every bad file. */
export function mapOrFail<Item, Result>(items: Iterable<Item>, convert: (item: Item) => Result): Result[] {
  const results: Result[] = [];
  const problems: Problem[] = [];
  for (const item of items) {
    try {
      results.push(convert(item));
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      problems.push(...error.problems);
    }
  }
  failOnAny(problems);
  return results;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
