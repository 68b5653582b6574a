import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../common/announcement.ts";
import { SPANS } from "../common/clock.ts";
import { MAX_DICE, requireFormula, rollFormula } from "../common/formula.ts";
import { line, uuids } from "../common/input.ts";
import { addToItem, itemsOfType, requireAmong, type Held } from "../common/items.ts";
import { sum } from "../common/numbers.ts";
import { totalOf } from "../common/parts.ts";
import type { Play } from "../common/play.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { namesOf, Refusal, say } from "../common/text.ts";
import type { Doc } from "../common/world.ts";
import { classOf, rowAt } from "./class.ts";
import { delverOf } from "./delver.ts";
import { requireAwake } from "./fighter.ts";
import { onTheMind } from "./mind-magic.ts";
import { inForce, type Reach } from "./modifiers.ts";
import { hitDiceOf, monsterOf } from "./monster.ts";
import type { Nature } from "./natures.ts";
import { offerWorking, type Working } from "./workings.ts";

export const SPELL = "delverSpell";
export const MAX_SPELL_LEVEL = 9;
const SPELL_ICON = "systems/primrose/icons/scroll-unfurled.svg";

export type Spell = Pick<Working, "effect" | "save" | "onSave"> & {
  slug: string;
  level: number;
  range: string;
  duration: string;
  /** The damage or healing. With `perLevel`, it is rolled once for each level of the caster. */
  roll: string;
  perLevel: boolean;
  /** With `turns` at 0 it lasts until it is removed. */
  modifier: { value: number; applies: Reach; turns: number };
  nature: Nature;
  mindAffecting: boolean;
  /** How many slots it fills, and how many of those she has cast since she last rested. */
  memorised: number;
  spent: number;
};

export function spellsOf(doc: Pick<Doc, "items">): Held<Spell>[] {
  return itemsOfType(doc, SPELL);
}

/** A monster has no table, and memorises what the GM says. */
export function slotsAt(doc: Doc, level: number): number {
  const delver = delverOf(doc);
  return delver ? (rowAt(classOf(doc), delver.level)?.spells[level - 1] ?? 0) : Infinity;
}

export function slotsFilled(doc: Doc, level: number): number {
  return sum(spellsOf(doc).map(({ system }) => (system.level === level ? system.memorised : 0)));
}

function requireSpell(doc: Doc, id: string): Held<Spell> {
  return requireAmong(spellsOf(doc), id, doc);
}

/** After a night's sleep, every spell that she had memorised is hers again. */
export function recoverSpells(play: Play, doc: Doc): boolean {
  const cast = spellsOf(doc).filter(({ system }) => system.spent > 0);
  for (const spell of cast) addToItem(play, doc, spell, "spent", -spell.system.spent);
  const spells = namesOf(cast);
  if (cast.length) play.note(say("PRIMROSE.Spell.Note.Recovered", { name: doc.name, spells }), doc);
  return cast.length > 0;
}

export const study = defineProcedure(v.object({}), {
  id: "old-school.study",
  start(play) {
    const doc = requireAwake(play, play.home.uuid);
    if (!recoverSpells(play, doc)) throw new Refusal("PRIMROSE.Spell.Refused.NoneSpent", { name: doc.name });
    return say("PRIMROSE.Spell.Recover");
  },
});

/** A slot that she has cast from stays spent, so swapping spells is no way to cast more. */
export const memorise = defineProcedure(v.object({ spell: line, by: v.picklist([1, -1]) }), {
  id: "old-school.memorise",

  start(play, { spell: id, by }) {
    const doc = requireAwake(play, play.home.uuid);
    const spell = requireSpell(doc, id);
    const { level, memorised, spent } = spell.system;
    const values = { name: doc.name, spell: spell.name, level, count: memorised + by };
    if (by > 0 && slotsFilled(doc, level) >= slotsAt(doc, level))
      throw new Refusal("PRIMROSE.Spell.Refused.NoSlot", values);
    if (by < 0 && memorised <= spent) throw new Refusal("PRIMROSE.Spell.Refused.NotReady", values);
    addToItem(play, doc, spell, "memorised", by);
    play.note(say("PRIMROSE.Spell.Note.Memorised", values), doc);
    return say("PRIMROSE.Spell.Memorising");
  },
});

function casterLevel(doc: Doc): number {
  const monster = monsterOf(doc);
  return Math.max(1, monster ? hitDiceOf(monster).count : (delverOf(doc)?.level ?? 0));
}

async function rollAmount(play: Play, doc: Doc, { name, system }: Held<Spell>): Promise<number> {
  const { effect, roll, perLevel } = system;
  if (effect !== "damage" && effect !== "healing") return 0;
  const formula = requireFormula(roll);
  const times = perLevel ? casterLevel(doc) : 1;
  const own = formula.bonus * times;
  const others = effect === "damage" ? inForce(doc, play.draft.time, "damage") : [];
  const count = Math.min(formula.count * times, MAX_DICE);
  const { faces, sides, total } = await rollFormula(play.dice, { ...formula, count, bonus: own + totalOf(others) });
  const modifiers = own ? [{ value: own, source: name }, ...others] : others;
  const amount = Math.max(1, total);
  show(play, { type: "dice", label: say(`PRIMROSE.Working.Effect.${effect}`), faces, sides, total: amount, modifiers });
  return amount;
}

export const cast = defineProcedure(v.object({ spell: line, targets: v.optional(uuids, []) }), {
  id: "old-school.cast",

  async start(play, input) {
    const doc = requireAwake(play, play.home.uuid);
    const targets = play.requireAll(input.targets);
    const spell = requireSpell(doc, input.spell);
    const { name: title, img = SPELL_ICON, system } = spell;
    const { level, range, duration, effect, save, onSave, memorised, spent } = system;
    const values = { name: doc.name, spell: title, left: memorised - spent - 1 };
    if (values.left < 0) throw new Refusal("PRIMROSE.Spell.Refused.NotReady", values);
    addToItem(play, doc, spell, "spent", 1);
    play.note(say("PRIMROSE.Spell.Note.Cast", values), doc);

    announce(play, title, img, say("PRIMROSE.Spell.OfLevel", { level }));
    if (range) show(play, { type: "text", text: say("PRIMROSE.Spell.RangeIs", { range }) });
    if (duration) show(play, { type: "text", text: say("PRIMROSE.Spell.DurationIs", { duration }) });
    const amount = await rollAmount(play, doc, spell);
    const { value, applies, turns } = system.modifier;
    const modifier = { value, applies, length: turns * SPANS.turn, source: title };
    const written = { title, effect, amount, modifier, save, onSave, nature: system.nature, magical: true };
    const working: Working = system.mindAffecting ? onTheMind(play, written) : written;
    if (effect !== "none" || save || working.save || working.mayRefuse) offerWorking(play, working, targets, play.home);
    return title;
  },

  describe: describeAnnouncement,
});
