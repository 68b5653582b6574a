import { Refusal } from "../../common/text.ts";

export const MAX_FILE_MB = 5;
export const MAX_FILE_BYTES = MAX_FILE_MB * 1024 * 1024;
export const MAX_FILES = 500;
export const MAX_TEXT = 200_000;
/** Of things that wait to be brought in, and of Items on one actor. */
export const MAX_THINGS = 500;
/** Of JSON's brackets. A real export has about ten. */
export const MAX_DEPTH = 50;
export const MAX_CONTAINER_DEPTH = 10;

export function refusal(cause: string, values?: Record<string, string | number>): Refusal {
  return new Refusal(`PRIMROSE.MovingIn.Refused.${cause}`, values);
}

/** Asked before a file is read. */
export function refuseIfOversized(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw refusal("tooLarge", { limit: MAX_FILE_MB });
}

export function refuseIfTooMany(things: number): void {
  if (things > MAX_THINGS) throw refusal("tooMany", { count: things, limit: MAX_THINGS });
}
