import type { Play } from "../../common/play.ts";
import { defineSequel } from "../../common/rulebook.ts";
import { say } from "../../common/text.ts";
import { refTo, type Doc, type Ref } from "../../common/world.ts";
import { isInPlay } from "../character.ts";
import { payPrice } from "../hurt.ts";
import { addLasting } from "../lasting.ts";
import { moveName } from "../move.ts";
import { askFor, type Power } from "./power.ts";

/** The Corpse Doll's needlework. */

const GRAFT_FORM = askFor("PRIMROSE.Power.graft.Field");

function sewOn(play: Play, doc: Doc, text: string): void {
  play.note(say("PRIMROSE.Note.Graft", { name: doc.name, text }), doc);
  if (!isInPlay(doc)) return;
  addLasting(play, doc, "graft", { text });
  payPrice(play, doc, 1, say("PRIMROSE.Power.graft.Cause"));
}

const nameGraft = defineSequel<Ref>("dungeon-bitches.nameGraft", (play, patient, { values }) => {
  const doc = play.find(patient);
  if (doc) sewOn(play, doc, String(values.text));
});

export const fleshSequels = [nameGraft];

export function askGraft(play: Play, surgeon: Ref, patient: Ref): void {
  play.ask({
    prompt: say("PRIMROSE.Power.graft.Prompt", { name: patient.name }),
    choosers: [surgeon],
    wants: "one",
    options: [{ id: "sew", label: say("PRIMROSE.Power.graft.Do"), requires: GRAFT_FORM.requires }],
    fields: GRAFT_FORM.fields,
    next: nameGraft.with(refTo(patient)),
  });
}

export const fleshPowers: Power[] = [
  {
    id: "graft",
    move: "graft",
    form: () => GRAFT_FORM,
    use(play, doc, { text }) {
      sewOn(play, doc, String(text));
    },
  },
  {
    id: "puppet",
    move: "corpse-puppets",
    form: () => askFor("PRIMROSE.Power.puppet.Field"),
    use(play, doc, values) {
      const { text } = addLasting(play, doc, "puppet", { text: String(values.text) });
      play.note(say("PRIMROSE.Note.Puppet", { name: doc.name, text }), doc);
      payPrice(play, doc, 1, moveName(doc, "corpse-puppets"));
    },
  },
];
