import { Refusal } from "../../../rules/common/text.ts";
import type { Surroundings } from "../../../rules/old-school/moving-in/arrival.ts";
import { refusal, refuseIfOversized } from "../../../rules/old-school/moving-in/limits.ts";
import { readFile, type Reading } from "../../../rules/old-school/moving-in/read.ts";
import { decode } from "../classes/decode.ts";

export async function readChosen(file: File, surroundings: Surroundings): Promise<Reading> {
  let text: string;
  try {
    refuseIfOversized(file.size);
    text = decode(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    const { reason } = error instanceof Refusal ? error : refusal("unreadable");
    return { arrivals: [], problems: [{ reason }] };
  }
  return readFile(file.name, text, surroundings);
}
