import type { Play } from "../common/play.ts";
import { defineSequel } from "../common/rulebook.ts";
import { say } from "../common/text.ts";
import { refTo, type Doc, type Ref } from "../common/world.ts";
import { isInPlay } from "./character.ts";
import { addLasting, lastingOf, removeLasting } from "./lasting.ts";
import { hasMove, moveName, rolledMovesOf } from "./move.ts";
import { invitationToRoll, type Threat } from "./roll-terms.ts";

/** Being trapped, grabbed or enthralled, and the one action that Desperate Hope allows first. */

type Threatened = { who: Ref; threat: Threat };

export function withdraw(play: Play, doc: Doc): void {
  addLasting(play, doc, "withdrawn");
  play.note(say("PRIMROSE.Note.Withdrawn", { move: moveName(doc, "cloistered-and-sanctified"), name: doc.name }), doc);
}

function beCaught(play: Play, doc: Doc, { what }: Threat): void {
  play.note(say("PRIMROSE.Note.Helpless", { name: doc.name, what }), doc);
  if (hasMove(doc, "cloistered-and-sanctified") && !lastingOf(doc, "withdrawn").length) withdraw(play, doc);
}

function getFree(play: Play, doc: Doc, { what, spell }: Threat): void {
  play.note(say("PRIMROSE.Note.Free", { name: doc.name, what }), doc);
  const caster = spell && play.draft.read(spell.caster);
  const entry = lastingOf(caster, "spell").find(({ id }) => id === spell?.entry);
  if (!caster || !entry) return;
  removeLasting(play, caster, entry);
  play.note(say("PRIMROSE.Note.SpellFails", { name: caster.name, spell: entry.text }), caster);
}

const giveVerdict = defineSequel<Threatened>("dungeon-bitches.giveVerdict", (play, { who, threat }, { option }) => {
  const doc = play.find(who);
  if (doc) (option === "free" ? getFree : beCaught)(play, doc, threat);
});

export function askVerdict(play: Play, who: Ref, threat: Threat): void {
  play.ask({
    prompt: say("PRIMROSE.Hope.Verdict", { name: who.name, what: threat.what }),
    choosers: ["gm"],
    wants: "one",
    options: [
      { id: "free", label: say("PRIMROSE.Hope.Free") },
      { id: "caught", label: say("PRIMROSE.Hope.Caught") },
    ],
    next: giveVerdict.with({ who: refTo(who), threat }),
  });
}

function inviteAnyMove(play: Play, doc: Doc, threat: Threat): void {
  play.ask({
    prompt: say("PRIMROSE.Hope.Which"),
    choosers: [refTo(doc)],
    wants: "each",
    options: rolledMovesOf(doc).map(({ _id, name }) => ({ id: _id, label: name })),
    next: invitationToRoll({ threat }),
  });
}

const actFirst = defineSequel<Threatened>("dungeon-bitches.actFirst", (play, { who, threat }, { option }) => {
  const doc = play.find(who);
  if (!doc) return;
  if (option === "roll") inviteAnyMove(play, doc, threat);
  else if (option === "act") askVerdict(play, doc, threat);
  else beCaught(play, doc, threat);
});

export const helplessSequels = [giveVerdict, actFirst];

export function makeHelpless(play: Play, doc: Doc, threat: Threat): void {
  if (!isInPlay(doc) || !hasMove(doc, "desperate-hope")) {
    beCaught(play, doc, threat);
    return;
  }
  play.ask({
    prompt: say("PRIMROSE.Hope.Prompt", { move: moveName(doc, "desperate-hope"), what: threat.what }),
    choosers: [refTo(doc)],
    wants: "one",
    options: ["roll", "act", "yield"].map((id) => ({ id, label: say(`PRIMROSE.Hope.Option.${id}`) })),
    next: actFirst.with({ who: refTo(doc), threat }),
  });
}
