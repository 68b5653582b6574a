import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../../common/announcement.ts";
import { GMS_ONLY } from "../../common/audience.ts";
import { chanceOnTwoDice } from "../../common/dice.ts";
import { uuids, wholeNumber } from "../../common/input.ts";
import { sum } from "../../common/numbers.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { listOf, Refusal, say, signed } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { isDead } from "../fighter.ts";
import { requireMonster, type Monster } from "../monster.ts";
import { flee } from "./flight.ts";

export const MORALE_RANGE = { min: 2, max: 12 };
export const MAX_ADJUSTMENT = 2;

/** After this many passes in one encounter, it fights to the end. */
export const PASSES_NEEDED = 2;

type Nerve = Pick<Monster, "morale" | "moralePasses">;

/** Why no dice are needed, if none are. No adjustment changes it. */
export function foregone({ morale, moralePasses }: Nerve): "craven" | "fearless" | "resolute" | undefined {
  if (morale <= MORALE_RANGE.min) return "craven";
  if (morale >= MORALE_RANGE.max) return "fearless";
  return moralePasses >= PASSES_NEEDED ? "resolute" : undefined;
}

function holds(nerve: Nerve, adjustment: number, total: number): boolean {
  const reason = foregone(nerve);
  return reason ? reason !== "craven" : total <= nerve.morale + adjustment;
}

export function chanceToHold(nerve: Nerve, adjustment: number): number {
  return chanceOnTwoDice((total) => holds(nerve, adjustment, total));
}

export function isStillFighting(doc: Doc): boolean {
  return !isDead(doc) && doc.system.fled === false;
}

async function rollNerve(play: Play, adjustment: number): Promise<number> {
  const faces = await play.dice.roll({ count: 2, sides: 6 });
  const modifiers = adjustment ? [{ value: adjustment, source: say("PRIMROSE.Morale.ToScore") }] : [];
  show(play, { type: "dice", faces, total: sum(faces), modifiers, isRollUnder: true });
  return sum(faces);
}

/** A monster's score, and how near it is to never breaking, are the GM's to know. */
function explain(play: Play, doc: Doc, monster: Monster, adjustment: number, hasHeld: boolean): void {
  const passes = monster.moralePasses + 1;
  const reason = foregone(monster) ?? (!hasHeld ? "failed" : passes < PASSES_NEEDED ? "first" : "second");
  const score = `${String(monster.morale)}${adjustment ? signed(adjustment) : ""}`;
  play.note(say(`PRIMROSE.Morale.Why.${reason}`, { name: doc.name, score }), doc, GMS_ONLY);
}

/** One roll for them all, which each reads against its own score. Returns those that break, who have now fled. */
export async function checkMorale(play: Play, docs: readonly Doc[], adjustment = 0): Promise<Doc[]> {
  const group = docs.map(({ uuid }) => requireMonster(play, uuid)).filter(({ doc }) => isStillFighting(doc));
  if (!group.length) throw new Refusal("PRIMROSE.Morale.NoneLeft");
  const total = group.every(({ monster }) => foregone(monster)) ? 0 : await rollNerve(play, adjustment);
  const broken = group.filter(({ monster }) => !holds(monster, adjustment, total)).map(({ doc }) => doc);

  for (const { doc, monster } of group) {
    const hasHeld = !broken.includes(doc);
    explain(play, doc, monster, adjustment, hasHeld);
    if (!hasHeld) flee(play, doc);
    else if (!foregone(monster)) play.draft.add({ uuid: doc.uuid, path: "moralePasses", by: 1 });
  }
  const tone = !broken.length ? "bad" : broken.length < group.length ? "mixed" : "good";
  const text = broken.length ? say("PRIMROSE.Morale.Broken") : "";
  show(play, { type: "outcome", tone, label: say(`PRIMROSE.Morale.Outcome.${tone}`), text });
  return broken;
}

const moraleInput = v.object({
  /** Without it, the home checks alone. */
  who: v.optional(uuids),
  adjustment: v.optional(wholeNumber(-MAX_ADJUSTMENT, MAX_ADJUSTMENT), 0),
});

export const morale = defineProcedure(moraleInput, {
  id: "old-school.morale",

  async start(play, { who = [play.home.uuid], adjustment }) {
    if (!play.asker.isGM && who.some((uuid) => uuid !== play.home.uuid)) throw new Refusal("PRIMROSE.Refused.GMOnly");
    const docs = play.requireAll(who);
    const names = listOf([...new Set(docs.filter(isStillFighting).map(({ name }) => name))]);
    const title = announce(play, say("PRIMROSE.Morale.Title"), "systems/primrose/icons/flying-flag.svg", names);
    await checkMorale(play, docs, adjustment);
    return title;
  },

  describe: describeAnnouncement,
});

/** Passes count for one encounter only. */
export const forgetPasses = defineProcedure(v.object({}), {
  id: "old-school.forgetPasses",

  start(play) {
    const { doc } = requireMonster(play, play.home.uuid);
    play.draft.apply({ op: "set", uuid: doc.uuid, path: "moralePasses", value: 0 });
    play.note(say("PRIMROSE.Morale.Note.Afresh", { name: doc.name }), doc, GMS_ONLY);
    return say("PRIMROSE.Morale.Afresh");
  },
});
