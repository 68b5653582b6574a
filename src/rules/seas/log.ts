import { GMS_ONLY } from "../common/audience.ts";
import type { Play } from "../common/play.ts";
import type { Text } from "../common/text.ts";
import type { Ref } from "../common/world.ts";
import { requireShip, type LogLine } from "./ship.ts";

/** Every client loads every actor, so the oldest lines give way. */
export const MAX_LOG = 150;

/** Writes a line in the log alone. */
export function enterInLog(play: Play, ship: Ref, text: Text, secret = false): void {
  const at = { uuid: ship.uuid, path: "log" };
  const line: LogLine = { id: play.newId(), time: play.draft.time, text: JSON.stringify(text), secret };
  for (const entry of requireShip(play, ship).ship.log.slice(0, 1 - MAX_LOG)) {
    play.draft.apply({ op: "removeEntry", ...at, entry });
  }
  play.draft.apply({ op: "addEntry", ...at, entry: line });
}

/** Tells of something on the card, in the vessel's history and in its log. */
export function record(play: Play, ship: Ref, text: Text, secret = false): void {
  play.note(text, ship, secret ? GMS_ONLY : undefined);
  enterInLog(play, ship, text, secret);
}

/** A line that a macro wrote as plain words is shown as it is. */
export function textOf({ text }: LogLine): Text {
  try {
    const parsed: unknown = JSON.parse(text);
    const isPhrase = !!parsed && typeof parsed === "object" && ("key" in parsed || "list" in parsed);
    return isPhrase || typeof parsed === "string" ? (parsed as Text) : text;
  } catch {
    return text;
  }
}
