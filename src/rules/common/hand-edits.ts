import type { Note } from "./parts.ts";
import { say, type Text } from "./text.ts";

type Compare<System> = (what: Text, read: (system: System) => number | undefined) => Note[];

/** For history: gives a note for one number on her sheet, if the edit changed it. */
export function comparing<System>(before: System, after: System): Compare<System> {
  return (what, read) => {
    const [from, to] = [read(before) ?? 0, read(after) ?? 0];
    return from === to ? [] : [{ text: say("PRIMROSE.Note.Edited", { what, from, to }) }];
  };
}
