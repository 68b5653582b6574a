import { defineSequel } from "../../common/rulebook.ts";
import { Refusal, say, type Phrase } from "../../common/text.ts";
import { refTo, type Doc, type Ref } from "../../common/world.ts";
import { DURATIONS, SPELL, spellRules, spellsOf } from "../spell.ts";
import type { Power } from "./power.ts";

type Devised = { witch: Ref; name: string; summary: string; duration: string; ensnares: boolean };

function lock(doc: Doc): Phrase | undefined {
  return spellsOf(doc).some((spell) => spellRules(spell).researched) ? say("PRIMROSE.Power.research.Lock") : undefined;
}

const judgeSpell = defineSequel<Devised>(
  "dungeon-bitches.judgeSpell",
  (play, { witch, name, ...rules }, { option }) => {
    const doc = play.find(witch);
    if (!doc || option !== "allow") return;
    const locked = lock(doc);
    if (locked) throw new Refusal("PRIMROSE.Refused.PowerLocked", { name: doc.name, lock: locked });
    const id = play.newId();
    const system = { ...rules, slug: `researched-${id}`, researched: true };
    play.draft.apply({ op: "createItem", uuid: doc.uuid, item: { _id: id, name, type: SPELL, system } });
    play.note(say("PRIMROSE.Note.Researched", { name: doc.name, spell: name }), doc);
  },
);

export const researchSequels = [judgeSpell];

/** She describes one new spell, and it is hers once the GM agrees. */
export const research: Power = {
  id: "research",
  move: "magical-research",
  lock,
  form: () => ({
    fields: [
      { id: "name", type: "text", label: say("PRIMROSE.Power.research.Name") },
      { id: "summary", type: "text", label: say("PRIMROSE.Power.research.Summary") },
      {
        id: "duration",
        type: "select",
        label: say("PRIMROSE.Power.research.Duration"),
        options: DURATIONS.map((id) => ({ id, label: say(`PRIMROSE.Lasts.${id}`) })),
        initial: "temporary",
      },
      { id: "ensnares", type: "checkbox", label: say("PRIMROSE.Power.research.Ensnares"), initial: false },
    ],
    requires: ["name", "summary"],
  }),
  use(play, doc, values) {
    const [name, summary, duration] = [String(values.name), String(values.summary), String(values.duration)];
    play.note(say("PRIMROSE.Note.Devised", { spell: name, summary, lasts: say(`PRIMROSE.Lasts.${duration}`) }));
    play.ask({
      prompt: say("PRIMROSE.Power.research.Prompt"),
      choosers: ["gm"],
      wants: "one",
      options: [
        { id: "allow", label: say("PRIMROSE.Power.research.Allow") },
        { id: "rethink", label: say("PRIMROSE.Power.research.Rethink") },
      ],
      next: judgeSpell.with({ witch: refTo(doc), name, summary, duration, ensnares: values.ensnares === true }),
    });
  },
};
