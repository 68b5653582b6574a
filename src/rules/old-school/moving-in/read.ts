import { isJsonObject } from "../../common/json.ts";
import { Refusal, type Text } from "../../common/text.ts";
import { oneLine, Report, term, type Arrival, type Surroundings } from "./arrival.ts";
import { MAX_TEXT, refusal, refuseIfTooMany } from "./limits.ts";
import { characterFrom } from "./ose/character.ts";
import { sourceFrom, valuesIn } from "./ose/documents.ts";
import { itemFrom } from "./ose/item.ts";
import { oseMonsterFrom } from "./ose/monster.ts";
import { readStatBlocks } from "./stat-blocks/read-stat-blocks.ts";

/** `name` says which document of several is meant. */
export type Problem = { reason: Text; name?: string };
export type Reading = { arrivals: Arrival[]; problems: Problem[] };

/** Runs a reader, and turns its refusal into a problem, so that it stops no other. */
function attempt(read: () => Reading, name?: string): Reading {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { arrivals: [], problems: [{ reason: error.reason, ...(name && { name }) }] };
  }
}

function arrivalFrom(value: unknown, surroundings: Surroundings): Arrival {
  const [source, report] = [sourceFrom(value), new Report(surroundings)];
  const read = { character: characterFrom, monster: oseMonsterFrom }[source.type] ?? itemFrom;
  return { ...read(report, source), name: source.name || surroundings.inWords(term("unnamed")) };
}

function readExports(text: string, surroundings: Surroundings): Reading {
  const values = valuesIn(text);
  if (!values.length) throw refusal("empty");
  refuseIfTooMany(values.length);
  const readings = values.map((value) => {
    const name = values.length > 1 && isJsonObject(value) && typeof value.name === "string" ? oneLine(value.name) : "";
    return attempt(() => ({ arrivals: [arrivalFrom(value, surroundings)], problems: [] }), name);
  });
  return {
    arrivals: readings.flatMap(({ arrivals }) => arrivals),
    problems: readings.flatMap(({ problems }) => problems),
  };
}

const LOOKS_LIKE_JSON = /^(?:\[\s*)?\{\s*"/;

function readText(text: string, isProse: boolean, surroundings: Surroundings): Reading {
  if (!isProse || LOOKS_LIKE_JSON.test(text)) return readExports(text, surroundings);
  return { arrivals: readStatBlocks(text, surroundings), problems: [] };
}

/** A file of `ose`'s JSON, or a `.txt` or `.md` of stat blocks. */
export function readFile(name: string, text: string, surroundings: Surroundings): Reading {
  return attempt(() => {
    if (text.startsWith("PK\u0003\u0004") || text.startsWith("PK\u0005\u0006")) throw refusal("zip");
    if (text.includes("\0")) throw refusal("notText");
    if (!text.trim()) throw refusal("empty");
    return readText(text.trim(), /\.(?:txt|md)$/i.test(name), surroundings);
  });
}

export function readPaste(text: string, surroundings: Surroundings): Reading {
  return attempt(() => {
    if (text.length > MAX_TEXT) throw refusal("tooLong", { limit: MAX_TEXT });
    return text.trim() ? readText(text.trim(), true, surroundings) : { arrivals: [], problems: [] };
  });
}
