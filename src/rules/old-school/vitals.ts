import * as v from "valibot";
import { GMS_ONLY } from "../common/audience.ts";
import { COUNT, type Range } from "../common/changes.ts";
import type { Harm } from "../common/intents.ts";
import type { Play } from "../common/play.ts";
import { defineProcedure } from "../common/rulebook.ts";
import { Refusal, say, type Text } from "../common/text.ts";
import type { Doc } from "../common/world.ts";
import { bankDefeat } from "./bank.ts";
import { classOf, rowAfter } from "./class.ts";
import { delverOf } from "./delver.ts";
import { bodyOf, isDead } from "./fighter.ts";
import { monsterOf } from "./monster.ts";
import { shrugsOff } from "./natures.ts";

export function rangeOf(doc: Doc, path: string): Range {
  return path === "hp.value" ? { min: 0, max: bodyOf(doc)?.hp.max ?? 0 } : COUNT;
}

/** Everyone hears what befell a monster, and only the GM how many hit points it has left. */
function shiftHitPoints(play: Play, doc: Doc, by: number, what: Text): void {
  const from = bodyOf(doc)?.hp.value ?? 0;
  const to = from + play.draft.add({ uuid: doc.uuid, path: "hp.value", by });
  const monster = monsterOf(doc);
  if (monster && !monster.burden) {
    play.note(what, doc);
    play.note(say("PRIMROSE.Vitals.Left", { name: doc.name, from, to }), doc, GMS_ONLY);
  } else play.note(say("PRIMROSE.Vitals.With", { what, from, to }), doc);
  if (from <= 0 || to > 0) return;
  play.note(say(monster ? "PRIMROSE.Vitals.Slain" : "PRIMROSE.Vitals.Dies", { name: doc.name }), doc);
  if (monster) bankDefeat(play, doc);
}

export function takeDamage(play: Play, doc: Doc, { amount, cause }: Pick<Harm, "amount" | "cause">): void {
  const { name } = doc;
  if (isDead(doc)) play.note(say("PRIMROSE.Vitals.AlreadyDead", { name }));
  else if (cause.harmsOnlyLiving && monsterOf(doc)?.undead) play.note(say("PRIMROSE.Note.Unaffected", { name }));
  else if (!shrugsOff(play, doc, cause)) {
    const hp = delverOf(doc)?.hp;
    if (hp?.max && hp.value <= amount) play.warnings.push(say("PRIMROSE.Vitals.Kills", { name }));
    shiftHitPoints(play, doc, -amount, say("PRIMROSE.Vitals.Damage", { name, amount, cause: cause.label }));
  }
}

/** Death that is no damage, and that nothing scales. */
export function slay(play: Play, doc: Doc, what: Text): void {
  if (!isDead(doc)) shiftHitPoints(play, doc, -(bodyOf(doc)?.hp.value ?? 0), what);
}

export function regain(play: Play, doc: Doc, amount: number): void {
  const { name } = doc;
  const { value, max } = bodyOf(doc)?.hp ?? { value: 0, max: 0 };
  if (isDead(doc)) play.note(say("PRIMROSE.Vitals.AlreadyDead", { name }));
  else if (value >= max) play.note(say("PRIMROSE.Vitals.Unhurt", { name }));
  else
    shiftHitPoints(play, doc, amount, say("PRIMROSE.Vitals.Healed", { name, amount: Math.min(amount, max - value) }));
}

/** The most XP that she can gain now. No award takes her up two levels: her XP stops 1 short of the second. */
export function roomForXp(doc: Doc): number {
  const [{ level = 0, xp = 0 } = {}, role] = [delverOf(doc), classOf(doc)];
  const next = rowAfter(role, level);
  return Math.max(0, ((next && rowAfter(role, next.level)?.xp) ?? Infinity) - 1 - xp);
}

export function gainXp(play: Play, doc: Doc, amount: number): void {
  const { name, uuid } = doc;
  const [delver, role] = [delverOf(doc), classOf(doc)];
  if (!delver || isDead(doc)) {
    play.note(say("PRIMROSE.Note.Unaffected", { name }));
    return;
  }
  const next = rowAfter(role, delver.level);
  const room = roomForXp(doc);
  const gained = play.draft.add({ uuid, path: "xp", by: Math.min(amount, room) });
  const values = { name, amount: Math.min(amount, room), total: delver.xp + gained, lost: Math.max(0, amount - room) };
  play.note(say(amount > room ? "PRIMROSE.Vitals.XpCapped" : "PRIMROSE.Vitals.Xp", values), doc);
  if (next && delver.xp < next.xp && values.total >= next.xp) {
    play.note(say("PRIMROSE.Vitals.MayRise", { name, level: next.level }), doc);
  }
}

/** The status icon only mirrors hit points, so toggling it takes them to 0, or back to 1. */
export const setDead = defineProcedure(v.object({ active: v.boolean() }), {
  id: "old-school.setDead",

  start(play, { active }) {
    const doc = play.require(play.home.uuid);
    const hp = bodyOf(doc)?.hp;
    if (!hp?.max) throw new Refusal("PRIMROSE.Vitals.NoHitPoints", { name: doc.name });
    const title = say("PRIMROSE.Condition.Toggled", { condition: say("PRIMROSE.Vitals.Dead") });
    if (active !== isDead(doc)) shiftHitPoints(play, doc, active ? -hp.value : 1, say("PRIMROSE.Vitals.Toggled"));
    return title;
  },
});
