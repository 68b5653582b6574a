import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../../common/announcement.ts";
import { line, uuids } from "../../common/input.ts";
import { sendIntent } from "../../common/intents.ts";
import { requireAmong, type Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { namesOf, Refusal, refuseWith, say, type Phrase } from "../../common/text.ts";
import { refTo, type Doc, type Ref } from "../../common/world.ts";
import { adventurerOf, requireAble, requireAdventurer, requirePerson, spendResolve } from "../adventurer.ts";
import { giveEffect, hasEffect } from "../effects.ts";
import { afterFate, askFate } from "../fate.ts";
import { spellsOf, type Spell } from "../items.ts";
import { inUseWith } from "../traits.ts";
import { isSuccess } from "../verdict.ts";
import { harmOf } from "../wounds.ts";
import { concentrate, concentrationOf } from "./concentration.ts";
import { maleficence } from "./maleficence.ts";

const ICON = "systems/primrose/icons/crystal-ball.svg";

/** Why she cannot cast, if there is a reason. */
export function barToCasting(doc: Doc): Phrase | undefined {
  const [{ name }, armour] = [doc, inUseWith(doc, "barsMagic")];
  if (armour) return say("PRIMROSE.Sorcery.Refused.Armour", { name, item: armour.name });
  if (hasEffect(doc, "silence")) return say("PRIMROSE.Sorcery.Refused.Silenced", { name });
  if (hasEffect(doc, "disrupt")) return say("PRIMROSE.Sorcery.Refused.Disrupted", { name });
  return adventurerOf(doc)?.resolve.value === 0 ? say("PRIMROSE.Adventurer.Refused.NoResolve", { name }) : undefined;
}

/** Refuses a casting that is barred, and takes the Resolve for any other. A denizen has none to pay. */
export function payToCast(play: Play, caster: Doc, targets: Doc[]): void {
  refuseWith(barToCasting(caster));
  for (const target of targets) {
    const ward = inUseWith(target, "wardsMagic");
    if (ward) throw new Refusal("PRIMROSE.Sorcery.Refused.Warded", { name: target.name, item: ward.name });
  }
  if (adventurerOf(caster)) spendResolve(play, caster);
}

/** The spell takes hold. */
export function workSpell(play: Play, caster: Doc, spell: Held<Spell>, targets: Ref[]): void {
  const { wounds, heals, effect, concentration } = spell.system;
  if (concentration && adventurerOf(caster)) concentrate(play, caster, spell);
  if (!targets.length && (wounds || heals || effect)) play.note(say("PRIMROSE.Sorcery.Note.NoTarget"));
  for (const target of targets) {
    if (wounds) sendIntent(play, target, harmOf({ amount: wounds, cause: spell.name }));
    if (heals) sendIntent(play, target, { type: "heal", amount: heals, unit: "wounds" });
    if (effect) giveEffect(play, target, effect, spell.name);
  }
}

const overcome = afterFate<{ spell: string; targets: Ref[] }>(
  "tarot.overcome",
  (play, { who, verdict }, { spell: id, targets }) => {
    const caster = play.find(who);
    if (!caster) return;
    const spell = requireAmong(spellsOf(caster), id, caster);
    if (isSuccess(verdict)) workSpell(play, caster, spell, targets);
    else play.note(say("PRIMROSE.Sorcery.Note.Resisted", { spell: spell.name }), caster);
    if (verdict === "great-failure") play.note(say("PRIMROSE.Fate.Trouble"));
  },
);

export const castSpell = defineProcedure(
  v.object({ item: line, targets: v.optional(uuids, []), resisted: v.optional(v.boolean(), false) }),
  {
    id: "tarot.castSpell",

    start(play, { item, targets: aimedAt, resisted }) {
      const caster = requireAble(play, play.home.uuid);
      const [spell, targets] = [requireAmong(spellsOf(caster), item, caster), play.requireAll(aimedAt)];
      const names = { name: caster.name, targets: namesOf(targets) };
      announce(play, spell.name, spell.img ?? ICON, targets.length ? say("PRIMROSE.Sorcery.At", names) : caster.name);
      if (spell.system.summary) show(play, { type: "text", text: spell.system.summary });
      payToCast(play, caster, targets);
      if (resisted) {
        const favors = hasEffect(caster, "deafen") ? [{ value: -1, source: say("PRIMROSE.Effect.Name.deafen") }] : [];
        const then = overcome.with({ spell: item, targets: targets.map(refTo) });
        askFate(play, play.require(caster.uuid), { suit: "wands", favors, then }, say("PRIMROSE.Sorcery.Overcome"));
      } else workSpell(play, caster, spell, targets);
      return spell.name;
    },

    describe: describeAnnouncement,
  },
);

/** Her casting is interrupted, or meets a spell that cancels it. */
export const miscast = defineProcedure(v.object({ item: line }), {
  id: "tarot.miscast",

  start(play, { item }) {
    const caster = requirePerson(play, play.home.uuid);
    const spell = requireAmong(spellsOf(caster), item, caster);
    if (concentrationOf(caster)?._id === item) concentrate(play, caster);
    maleficence(play, caster, spell.system.maleficence);
    return announce(play, say("PRIMROSE.Sorcery.Interrupted", { spell: spell.name }), spell.img ?? ICON, caster.name);
  },

  describe: describeAnnouncement,
});

export const stopConcentrating = defineProcedure(v.object({}), {
  id: "tarot.stopConcentrating",

  start(play) {
    const { doc } = requireAdventurer(play, play.home.uuid);
    if (!concentrationOf(doc)) throw new Refusal("PRIMROSE.Adventurer.Refused.Already", { name: doc.name });
    concentrate(play, doc);
    return say("PRIMROSE.Field.concentration");
  },
});

export const spellSequels = [overcome];
