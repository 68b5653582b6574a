import * as v from "valibot";
import { announce, describeAnnouncement } from "../common/announcement.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { Refusal, say, type Phrase } from "../common/text.ts";
import {
  ADVANCES,
  refuseIfBroken,
  requireCharacter,
  STAT_RANGE,
  trackOf,
  type AdvanceKind,
  type Character,
  type Stat,
} from "./character.ts";

const MOVE_ADVANCES = 2;

function isStat(kind: AdvanceKind): kind is Stat {
  return kind !== "ownMove" && kind !== "anyMove";
}

/** Why she cannot take this Advance, if she cannot. */
export function advanceLock(
  character: Pick<Character, "advances" | "experience" | "stats">,
  kind: AdvanceKind,
): Phrase | undefined {
  const taken = character.advances.filter((advance) => advance.kind === kind).length;
  if (taken >= (isStat(kind) ? 1 : MOVE_ADVANCES)) return say("PRIMROSE.Advance.Lock.Taken");
  if (isStat(kind) && character.stats[kind] >= STAT_RANGE.max) return say("PRIMROSE.Advance.Lock.AtMost");
  return trackOf(character).waiting ? undefined : say("PRIMROSE.Advance.Lock.NoneWaiting");
}

export const takeAdvance = defineProcedure(v.object({ kind: v.picklist(ADVANCES) }), {
  id: "dungeon-bitches.advance",

  start(play, { kind }) {
    const { doc, character } = requireCharacter(play, play.home.uuid);
    const advance = say(`PRIMROSE.Advance.Kind.${kind}`);
    const lock = advanceLock(character, kind);
    refuseIfBroken(doc);
    if (lock) throw new Refusal("PRIMROSE.Refused.AdvanceLocked", { advance, lock });
    play.draft.apply({ op: "addEntry", uuid: doc.uuid, path: "advances", entry: { id: play.newId(), kind, move: "" } });
    if (isStat(kind)) play.draft.add({ uuid: doc.uuid, path: `stats.${kind}`, by: 1 });
    play.note(say("PRIMROSE.Note.Advance", { name: doc.name, advance }), doc);
    return announce(play, say("PRIMROSE.Advance.Title"), "systems/primrose/icons/upgrade.svg", doc.name);
  },

  describe: describeAnnouncement,
});
