import type { Choice } from "../common/choice.ts";
import { BELONGING } from "../common/hand-over.ts";
import { requireAmong } from "../common/items.ts";
import type { Play } from "../common/play.ts";
import { defineSequel } from "../common/rulebook.ts";
import { Refusal, say } from "../common/text.ts";
import { refTo, type Doc, type Ref } from "../common/world.ts";
import { characterOf, isInPlay, MOST_HURT } from "./character.ts";
import { shiftHurt } from "./tracks.ts";

/** Effects that need one more word from the character's own player. */

interface Subject {
  play: Play;
  doc: Doc;
}

function askHer({ play, doc }: Subject, choice: Omit<Choice, "id" | "choosers" | "wants">): void {
  if (isInPlay(doc)) play.ask({ ...choice, choosers: [refTo(doc)], wants: "one" });
}

const recordInjury = defineSequel<Ref>("dungeon-bitches.recordInjury", (play, who, { values }) => {
  const doc = play.find(who);
  if (!doc) return;
  const text = String(values.text);
  play.draft.apply({ op: "addEntry", uuid: doc.uuid, path: "injuries", entry: { id: play.newId(), text } });
  play.note(say("PRIMROSE.Note.Injury", { name: doc.name, text }), doc);
});

export function askInjury(subject: Subject): void {
  askHer(subject, {
    prompt: say("PRIMROSE.Injury.Prompt"),
    options: [{ id: "record", label: say("PRIMROSE.Injury.Record"), requires: ["text"] }],
    fields: [{ id: "text", type: "text", label: say("PRIMROSE.Injury.Field") }],
    next: recordInjury.with(refTo(subject.doc)),
  });
}

const UNLISTED = "unlisted";

const mendInjury = defineSequel<Ref>("dungeon-bitches.mendInjury", (play, who, { option }) => {
  const doc = play.find(who);
  if (!doc || option === UNLISTED) return;
  const entry = characterOf(doc)?.injuries.find(({ id }) => id === option);
  if (!entry) throw new Refusal("PRIMROSE.Refused.NoSuchItem", { name: doc.name });
  play.draft.apply({ op: "removeEntry", uuid: doc.uuid, path: "injuries", entry });
  play.note(say("PRIMROSE.Note.Mended", { name: doc.name, text: entry.text }), doc);
});

export function askMend(subject: Subject): void {
  const injuries = characterOf(subject.doc)?.injuries ?? [];
  if (!injuries.length) return;
  askHer(subject, {
    prompt: say("PRIMROSE.Injury.Mend"),
    options: [
      ...injuries.map(({ id, text }) => ({ id, label: text })),
      { id: UNLISTED, label: say("PRIMROSE.Loss.Unlisted") },
    ],
    next: mendInjury.with(refTo(subject.doc)),
  });
}

const loseBelonging = defineSequel<Ref>("dungeon-bitches.loseBelonging", (play, who, { option }) => {
  const doc = play.find(who);
  if (!doc || option === UNLISTED) return;
  const item = requireAmong(doc.items, option, doc);
  play.draft.apply({ op: "deleteItem", uuid: doc.uuid, item });
  play.note(say("PRIMROSE.Note.Lost", { name: doc.name, item: item.name }), doc);
});

export function lossChoice(doc: Doc): Pick<Choice, "prompt" | "options" | "next"> {
  const belongings = doc.items.filter(({ type }) => type === BELONGING);
  return {
    prompt: say("PRIMROSE.Loss.Prompt"),
    options: [
      ...belongings.map(({ _id, name }) => ({ id: _id, label: name })),
      { id: UNLISTED, label: say("PRIMROSE.Loss.Unlisted") },
    ],
    next: loseBelonging.with(refTo(doc)),
  };
}

export function askLoss(subject: Subject): void {
  if (subject.doc.items.some(({ type }) => type === BELONGING)) askHer(subject, lossChoice(subject.doc));
}

const gainBelonging = defineSequel<Ref>("dungeon-bitches.gainBelonging", (play, who, { option, values }) => {
  const doc = play.find(who);
  if (!doc || option === UNLISTED) return;
  const item = { _id: play.newId(), name: String(values.text), type: BELONGING, system: {} };
  play.draft.apply({ op: "createItem", uuid: doc.uuid, item });
  play.note(say("PRIMROSE.Note.Gained", { name: doc.name, item: item.name }), doc);
});

export function askLoot(subject: Subject): void {
  askHer(subject, {
    prompt: say("PRIMROSE.Loot.Prompt"),
    options: [
      { id: "keep", label: say("PRIMROSE.Loot.Keep"), requires: ["text"] },
      { id: UNLISTED, label: say("PRIMROSE.Loot.Unlisted") },
    ],
    fields: [{ id: "text", type: "text", label: say("PRIMROSE.Loot.Field") }],
    next: gainBelonging.with(refTo(subject.doc)),
  });
}

const runOrStay = defineSequel<Ref>("dungeon-bitches.runOrStay", (play, who, { option }) => {
  const doc = play.find(who);
  if (option !== "stay" || !doc || !isInPlay(doc)) return;
  shiftHurt(play, doc, MOST_HURT, () => {
    play.note(say("PRIMROSE.Note.Stayed", { name: doc.name }), doc);
  });
});

export function askToRun(subject: Subject): void {
  askHer(subject, {
    prompt: say("PRIMROSE.Run.Prompt"),
    options: [
      { id: "run", label: say("PRIMROSE.Run.Run") },
      { id: "stay", label: say("PRIMROSE.Run.Stay") },
    ],
    next: runOrStay.with(refTo(subject.doc)),
  });
}

export const followUpSequels = [recordInjury, mendInjury, loseBelonging, gainBelonging, runOrStay];
