import type { Play } from "../../common/play.ts";
import { say } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { bodyOf } from "../fighter.ts";
import { timedModifiersOf, type TimedModifier } from "../modifiers.ts";
import { monsterOf } from "../monster.ts";

/** What a skipped rest costs. It is an ordinary modifier, so it shows on her sheet and on every roll that it reaches. */

const WEARY = "PRIMROSE.Rest.Weary";

function wearinessOf(doc: Doc): TimedModifier[] {
  return timedModifiersOf(doc).filter(({ key }) => key === WEARY);
}

export function tire(play: Play, doc: Doc): void {
  if (!bodyOf(doc) || monsterOf(doc)?.burden || wearinessOf(doc).length) return;
  for (const applies of ["attack", "damage"] as const) {
    const entry: TimedModifier = {
      id: play.newId(),
      value: -1,
      applies,
      source: "",
      key: WEARY,
      start: play.draft.time,
      length: 0,
    };
    play.draft.apply({ op: "addEntry", uuid: doc.uuid, path: "modifiers", entry });
  }
  play.note(say("PRIMROSE.Rest.Note.Weary", { name: doc.name }), doc);
}

export function refresh(play: Play, doc: Doc): void {
  const entries = wearinessOf(doc);
  for (const entry of entries) play.draft.apply({ op: "removeEntry", uuid: doc.uuid, path: "modifiers", entry });
  if (entries.length) play.note(say("PRIMROSE.Rest.Note.Fresh", { name: doc.name }), doc);
}
