import type { Answer, Field } from "../../common/choice.ts";
import { requireAmong } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { Refusal, say, type Phrase } from "../../common/text.ts";
import { refTo, type Doc, type ItemData } from "../../common/world.ts";
import { makeHelpless } from "../helpless.ts";
import { addLasting, lastingOf, removeLasting, replaceLasting } from "../lasting.ts";
import { spellRules, spellsOf } from "../spell.ts";
import type { Power } from "./power.ts";

const WITCHCRAFT = "witchcraft";
const VANCIAN = "the-vancian-tradition";

const AIM_FIELDS: Field[] = [
  { id: "subject", type: "actor", label: say("PRIMROSE.Power.cast.Subject"), except: [] },
  { id: "detail", type: "text", label: say("PRIMROSE.Power.cast.Detail") },
  { id: "isPresent", type: "checkbox", label: say("PRIMROSE.Power.cast.Present"), initial: true },
];

function spellField(doc: Doc): Field {
  const options = spellsOf(doc).map(({ _id, name }) => ({ id: _id, label: name }));
  return {
    id: "spell",
    type: "select",
    label: say("PRIMROSE.Power.cast.Spell"),
    options,
    initial: options[0]?.id ?? "",
  };
}

function lockWithoutSpells(doc: Doc): Phrase | undefined {
  return spellsOf(doc).length ? undefined : say("PRIMROSE.Power.cast.Lock");
}

function knownSpell(doc: Doc, id: string | boolean | undefined): ItemData {
  return requireAmong(spellsOf(doc), String(id), doc);
}

function cast(play: Play, doc: Doc, spell: ItemData, { subject: uuid, detail, isPresent }: Answer["values"]): void {
  const subject = uuid ? play.require(String(uuid)) : undefined;
  if (!isPresent && subject?.uuid !== doc.uuid) {
    const token = lastingOf(doc, "token").find((held) => held.uuid === uuid);
    if (!token) throw new Refusal("PRIMROSE.Refused.NeedsToken", { name: doc.name });
    play.note(say("PRIMROSE.Note.ByToken", { name: doc.name, other: token.name }), doc);
  }
  const text = detail ? `${spell.name}: ${String(detail)}` : spell.name;
  const entry = addLasting(play, doc, "spell", { text, key: spell._id, ...(subject && refTo(subject)) });
  const values = { name: doc.name, spell: text, other: subject?.name ?? "" };
  play.note(say(subject ? "PRIMROSE.Note.CastOn" : "PRIMROSE.Note.Cast", values), doc);
  if (subject && subject.uuid !== doc.uuid && spellRules(spell).ensnares) {
    makeHelpless(play, subject, { what: spell.name, spell: { caster: doc.uuid, entry: entry.id } });
  }
}

export const witchcraftPowers: Power[] = [
  {
    id: "cast",
    move: WITCHCRAFT,
    lock: lockWithoutSpells,
    form: (doc) => ({ fields: [spellField(doc), ...AIM_FIELDS] }),
    use(play, doc, values) {
      cast(play, doc, knownSpell(doc, values.spell), values);
    },
  },
  {
    id: "token",
    move: WITCHCRAFT,
    form: (doc) => ({
      fields: [{ id: "who", type: "actor", label: say("PRIMROSE.Power.token.Field"), except: [doc.uuid] }],
      requires: ["who"],
    }),
    use(play, doc, { who }) {
      const values = { name: doc.name, other: play.require(String(who)).name };
      if (lastingOf(doc, "token").some(({ uuid }) => uuid === who))
        throw new Refusal("PRIMROSE.Refused.HasToken", values);
      addLasting(play, doc, "token", { uuid: String(who), name: values.other });
      play.note(say("PRIMROSE.Note.TokenTaken", values), doc);
    },
  },
  {
    id: "hold",
    move: VANCIAN,
    lock: lockWithoutSpells,
    form: (doc) => ({ fields: [spellField(doc)] }),
    use(play, doc, values) {
      const { _id: key, name: spell } = knownSpell(doc, values.spell);
      for (const { text } of lastingOf(doc, "heldSpell")) play.note(say("PRIMROSE.Note.Wasted", { spell: text }), doc);
      replaceLasting(play, doc, "heldSpell", { key, text: spell });
      play.note(say("PRIMROSE.Note.Held", { name: doc.name, spell }), doc);
    },
  },
  {
    id: "release",
    move: VANCIAN,
    lock: (doc) => (lastingOf(doc, "heldSpell").length ? undefined : say("PRIMROSE.Power.release.Lock")),
    form: () => ({ fields: AIM_FIELDS }),
    use(play, doc, values) {
      for (const held of lastingOf(doc, "heldSpell")) {
        removeLasting(play, doc, held);
        cast(play, doc, knownSpell(doc, held.key), values);
      }
    },
  },
];
