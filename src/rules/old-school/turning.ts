import * as v from "valibot";
import { announce, describeAnnouncement, show } from "../common/announcement.ts";
import { uuids } from "../common/input.ts";
import { sum } from "../common/numbers.ts";
import { totalOf } from "../common/parts.ts";
import type { Play } from "../common/play.ts";
import { defineProcedure, defineSequel } from "../common/rulebook.ts";
import { namesOf, Refusal, say } from "../common/text.ts";
import { refTo, type Doc, type Ref } from "../common/world.ts";
import { bankDefeat } from "./bank.ts";
import { classOf, featureWith } from "./class.ts";
import { requireDelver } from "./delver.ts";
import { isDead, requireAwake } from "./fighter.ts";
import type { HitDice } from "./hit-dice.ts";
import { counted, inForce, typed, typedModifier } from "./modifiers.ts";
import { hitDiceOf, monsterOf } from "./monster.ts";
import { slay } from "./vitals.ts";

/** The columns of the table, by hit dice. */
export const UNDEAD_COLUMNS = ["1", "2", "2*", "3", "4", "5", "6", "7–9"];

/** What she needs on 2d6, or what happens with no roll. */
export type Turning = number | "destroyed" | "turned" | "immune";

/** Counted from 1. Past 9 hit dice there is no column, and no turning. */
export function columnFor({ count, stars }: HitDice): number | undefined {
  if (count > 9) return undefined;
  if (count <= 2) return count <= 1 ? 1 : stars ? 3 : 2;
  return Math.min(count + 1, UNDEAD_COLUMNS.length);
}

export function turningAt(level: number, column: number | undefined): Turning {
  const gap = (column ?? Infinity) - level;
  if (gap >= 3) return "immune";
  if (gap >= 0) return 7 + 2 * gap;
  return gap > -3 ? "turned" : "destroyed";
}

/** Her level as a turner: a class that gains the power late starts at the top of the table. */
export function turningLevel(doc: Doc, level: number): number | undefined {
  const feature = featureWith(classOf(doc), level, "turnUndead");
  return feature && level - Math.max(1, feature.level) + 1;
}

function fateAt(level: number, column: number | undefined, total: number): "turned" | "destroyed" | undefined {
  const needed = turningAt(level, column);
  if (typeof needed === "number") return total >= needed ? "turned" : undefined;
  return needed === "immune" ? undefined : needed;
}

type Banished = Ref & { fate: "turned" | "destroyed" };

/** The weakest first, for as long as the hit dice last, and always at least one. */
function banished(undead: Doc[], level: number, total: number, hitDice: number): Banished[] {
  const open = undead
    .flatMap((doc) => {
      const dice = hitDiceOf(monsterOf(doc) ?? { hitDice: "" });
      const fate = fateAt(level, columnFor(dice), total);
      return fate ? [{ who: { ...refTo(doc), fate }, cost: Math.max(1, dice.count) }] : [];
    })
    .sort((a, b) => a.cost - b.cost);
  const costUpTo = (index: number): number => sum(open.slice(0, index + 1).map(({ cost }) => cost));
  return open.filter((_, index) => !index || costUpTo(index) <= hitDice).map(({ who }) => who);
}

const banish = defineSequel<Banished[]>("old-school.banish", (play, all) => {
  for (const who of all) {
    const doc = play.find(who);
    if (!doc) continue;
    const what = say(`PRIMROSE.Turning.Note.${who.fate}`, { name: doc.name });
    if (who.fate === "destroyed") slay(play, doc, what);
    else {
      play.draft.apply({ op: "set", uuid: doc.uuid, path: "fled", value: true });
      play.note(what, doc);
      bankDefeat(play, doc);
    }
  }
});

function showReach(play: Play, level: number, total: number): boolean {
  const reach = (fates: unknown[]): string | undefined =>
    UNDEAD_COLUMNS.findLast((_, index) => fates.includes(fateAt(level, index + 1, total)));
  const [turns, destroys] = [reach(["turned", "destroyed"]), reach(["destroyed"])];
  const label = turns ? say("PRIMROSE.Turning.Turns", { hitDice: turns }) : say("PRIMROSE.Turning.Fails");
  const text = destroys ? say("PRIMROSE.Turning.Destroys", { hitDice: destroys }) : "";
  show(play, { type: "outcome", tone: turns ? "good" : "bad", label, text });
  return !!turns;
}

export const turnUndead = defineProcedure(v.object({ targets: v.optional(uuids, []), ...typedModifier }), {
  id: "old-school.turnUndead",

  async start(play, input) {
    const { doc, delver } = requireDelver(play, requireAwake(play, play.home.uuid).uuid);
    const level = turningLevel(doc, delver.level);
    if (level === undefined) throw new Refusal("PRIMROSE.Turning.Cannot", { name: doc.name });
    const targets = play.requireAll(input.targets);
    const title = announce(play, say("PRIMROSE.Turning.Title"), "systems/primrose/icons/holy-symbol.svg", doc.name);

    const modifiers = counted([...inForce(doc, play.draft.time, "check", "wis"), typed(input)]);
    const faces = await play.dice.roll({ count: 2, sides: 6, bonus: totalOf(modifiers) });
    const total = sum(faces) + totalOf(modifiers);
    show(play, { type: "dice", faces, total, modifiers });
    if (!showReach(play, level, total)) return title;
    const many = await play.dice.roll({ count: 2, sides: 6 });
    show(play, { type: "dice", label: say("PRIMROSE.Turning.HowMany"), faces: many, total: sum(many), modifiers: [] });

    const undead = targets.filter((target) => monsterOf(target)?.undead && !monsterOf(target)?.fled && !isDead(target));
    const struck = banished(undead, level, total, sum(many));
    if (struck.length) {
      const options = [{ id: "banish", label: say("PRIMROSE.Turning.Apply") }];
      const prompt = namesOf(struck);
      play.ask({ prompt, choosers: [play.home], wants: "one", options, next: banish.with(struck) });
    } else if (targets.length) play.note(say("PRIMROSE.Turning.NoneYield"));
    return title;
  },

  describe: describeAnnouncement,
});

export const turningSequels = [banish];
