import * as v from "valibot";
import { announce, describeAnnouncement } from "../common/announcement.ts";
import { line } from "../common/input.ts";
import { copyOf } from "../common/newcomer.ts";
import type { Play } from "../common/play.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { Refusal, say, type Phrase, type Text } from "../common/text.ts";
import type { Doc, ItemData } from "../common/world.ts";
import { findIn, readCatalogue, slugOf, type Catalogue } from "./catalogue.ts";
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
import { classOf, classRules } from "./class.ts";
import { EXPANDED_REPERTOIRE, teachSpells, unknownSpells, unmetNeed, WITCHCRAFT } from "./learning.ts";
import { hasMove, movesOf } from "./move.ts";

export const MOVE_ADVANCES = 2;

export type MoveAdvance = Exclude<AdvanceKind, Stat>;
type Progress = Pick<Character, "advances" | "experience" | "stats">;

function isStat(kind: AdvanceKind): kind is Stat {
  return kind !== "ownMove" && kind !== "anyMove";
}

/** How many more times she could take this Advance. */
export function advancesLeft({ advances }: Progress, kind: AdvanceKind): number {
  const taken = advances.filter((advance) => advance.kind === kind).length;
  return Math.max(0, (isStat(kind) ? 1 : MOVE_ADVANCES) - taken);
}

/** Why she cannot take this Advance, if she cannot. */
export function advanceLock(character: Progress, kind: AdvanceKind): Phrase | undefined {
  if (!advancesLeft(character, kind)) {
    return say(isStat(kind) ? "PRIMROSE.Advance.Lock.Taken" : `PRIMROSE.Advance.Lock.Spent.${kind}`);
  }
  if (isStat(kind) && character.stats[kind] >= STAT_RANGE.max) return say("PRIMROSE.Advance.Lock.AtMost");
  return trackOf(character).waiting ? undefined : say("PRIMROSE.Advance.Lock.NoneWaiting");
}

function isOfHerClass(doc: Doc, move: ItemData): boolean {
  const own = classOf(doc);
  return !!own && classRules(own).moves.includes(slugOf(move));
}

/** The Advance to spend on a move. Those for her own class go first, since the others can buy anything. */
export function advanceFor(doc: Doc, character: Progress, move: ItemData): MoveAdvance {
  return isOfHerClass(doc, move) && advancesLeft(character, "ownMove") ? "ownMove" : "anyMove";
}

/** Why no Advance of that kind could give her this move, if none could. */
export function moveLock(doc: Doc, move: ItemData, kind: MoveAdvance, catalogue: Catalogue): Phrase | undefined {
  if (findIn(movesOf(doc), slugOf(move))) return say("PRIMROSE.Advance.Lock.Has");
  if (kind === "ownMove" && !isOfHerClass(doc, move)) return say("PRIMROSE.Advance.Lock.NotHerClass");
  return unmetNeed(move, movesOf(doc), catalogue);
}

function record(play: Play, doc: Doc, kind: AdvanceKind, move: string, advance: Text): void {
  play.draft.apply({ op: "addEntry", uuid: doc.uuid, path: "advances", entry: { id: play.newId(), kind, move } });
  play.note(say("PRIMROSE.Note.Advance", { name: doc.name, advance }), doc);
}

async function takeMove(play: Play, doc: Doc, kind: MoveAdvance, slug: string | undefined): Promise<void> {
  if (!slug) throw new Refusal("PRIMROSE.Advance.WhichMove");
  const catalogue = await readCatalogue(play.campaign);
  const move = findIn(catalogue.moves, slug);
  if (!move) throw new Refusal("PRIMROSE.Advance.NotAClassMove", { move: slug });
  const lock = moveLock(doc, move, kind, catalogue);
  if (lock) throw new Refusal("PRIMROSE.Refused.AdvanceLocked", { advance: move.name, lock });

  play.draft.apply({ op: "createItem", uuid: doc.uuid, item: copyOf(play, move) });
  record(play, doc, kind, move.name, move.name);
  const widensMagic = [WITCHCRAFT, EXPANDED_REPERTOIRE].includes(slug);
  if (widensMagic && hasMove(play.draft.read(doc.uuid), EXPANDED_REPERTOIRE)) {
    teachSpells(play, doc, unknownSpells(doc, catalogue));
  }
}

/** `move` is the slug of the move that she takes, for the two kinds that give one. */
export const takeAdvance = defineProcedure(v.object({ kind: v.picklist(ADVANCES), move: v.optional(line) }), {
  id: "dungeon-bitches.advance",

  async start(play, { kind, move }) {
    const { doc, character } = requireCharacter(play, play.home.uuid);
    const advance = say(`PRIMROSE.Advance.Kind.${kind}`);
    const lock = advanceLock(character, kind);
    refuseIfBroken(doc);
    if (lock) throw new Refusal("PRIMROSE.Refused.AdvanceLocked", { advance, lock });
    if (isStat(kind)) {
      record(play, doc, kind, "", advance);
      play.draft.add({ uuid: doc.uuid, path: `stats.${kind}`, by: 1 });
    } else await takeMove(play, doc, kind, move);
    return announce(play, say("PRIMROSE.Advance.Title"), "systems/primrose/icons/upgrade.svg", doc.name);
  },

  describe: describeAnnouncement,
});
