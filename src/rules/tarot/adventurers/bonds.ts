import * as v from "valibot";
import { uuid } from "../../common/input.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say, type Text } from "../../common/text.ts";
import { refTo, type Doc, type Ref } from "../../common/world.ts";
import { adventurerOf, requireAdventurer, shiftPoints, type Bond } from "../adventurer.ts";
import { unlessIdle } from "./marks.ts";
import { hasQuickBonds, isCamping } from "./quick-bonds.ts";

export const BOND_KINDS = [
  "ally",
  "adversary",
  "bigLittle",
  "bestFriend",
  "love",
  "masterHenchman",
  "mentorMentee",
  "rival",
  "sibling",
  "unrequitedLove",
  "ward",
] as const;

export function bondName(kind: string): Text {
  return say(`PRIMROSE.Guild.Kind.${BOND_KINDS.find((known) => known === kind) ?? "ally"}`);
}

/** She has one with every guild-mate. Until it is charged or given a kind, it is not stored. */
export function bondWith(doc: Doc, mate: Ref): Bond {
  const stored = adventurerOf(doc)?.bonds.find(({ id }) => id === mate.uuid);
  return { id: mate.uuid, kind: "ally", charged: false, ...stored, ...refTo(mate) };
}

export function changeBond(play: Play, who: Ref, mate: Ref, changes: Partial<Pick<Bond, "kind" | "charged">>): void {
  const doc = play.require(who.uuid);
  const before = bondWith(doc, mate);
  const isCashed = !!changes.charged && hasQuickBonds(play);
  if (isCashed) {
    play.note(say("PRIMROSE.Guild.Note.Charged", { name: doc.name, mate: mate.name }), doc);
    shiftPoints(play, doc, "resolve", 1);
  }
  const charged = isCashed ? before.charged : (changes.charged ?? before.charged);
  const entry = { ...before, kind: changes.kind ?? before.kind, charged };
  if (entry.kind === before.kind && entry.charged === before.charged) return;
  const list = { uuid: doc.uuid, path: "bonds", entry };
  play.draft.apply({ op: "removeEntry", ...list });
  play.draft.apply({ op: "addEntry", ...list });
  const values = { name: doc.name, mate: mate.name, kind: bondName(entry.kind) };
  if (entry.kind !== before.kind) play.note(say("PRIMROSE.Guild.Note.Kind", values), doc);
  if (entry.charged !== before.charged)
    play.note(say(entry.charged ? "PRIMROSE.Guild.Note.Charged" : "PRIMROSE.Guild.Note.Spent", values), doc);
}

export const markBond = defineProcedure(
  v.object({ mate: uuid, kind: v.optional(v.picklist(BOND_KINDS)), charged: v.optional(v.boolean()) }),
  {
    id: "tarot.markBond",

    start(play, { mate: mateUuid, ...changes }) {
      const { doc, adventurer } = requireAdventurer(play, play.home.uuid);
      if (mateUuid === doc.uuid) throw new Refusal("PRIMROSE.Refused.BondOnWhom");
      if (changes.charged && hasQuickBonds(play) && isCamping(play.draft))
        throw new Refusal("PRIMROSE.QuickBonds.InCamp");
      // A charge can still be spent when its guild-mate has been deleted.
      const gone = play.draft.read(mateUuid) ? undefined : adventurer.bonds.find(({ id }) => id === mateUuid);
      changeBond(play, doc, gone ?? requireAdventurer(play, mateUuid).doc, changes);
      return unlessIdle(play, say("PRIMROSE.Field.bonds"));
    },
  },
);
