import { announce, describeAnnouncement, offerOnce, openOffers, show } from "../common/announcement.ts";
import { defendsHerself } from "../common/assaults.ts";
import { requireFormula, rollFormula } from "../common/formula.ts";
import { sum } from "../common/numbers.ts";
import { totalOf } from "../common/parts.ts";
import type { Play } from "../common/play.ts";
import { defineProcedure, defineSequel } from "../common/rulebook.ts";
import { namesOf, Refusal, say, type Text } from "../common/text.ts";
import { refTo, type Doc } from "../common/world.ts";
import { armsOf, attackInput, bestArmourHit, type Arms } from "./arms.ts";
import { aimBlow, blowSequels, isHit, settleHits, type Blow, type Hit } from "./blows.ts";
import { requireAwake, shownArmour } from "./fighter.ts";
import { houseRules } from "./house-rules.ts";
import { bringRider, isDilemma, type Rider } from "./riders.ts";
import { useUp } from "./supplies.ts";
import { aimedLater } from "./workings.ts";

/** These stand in for infinite armour classes, which JSON cannot hold. */
const [ANY_ARMOUR, NO_ARMOUR] = [-999, 999];

async function rollDamage(play: Play, arms: Arms): Promise<number> {
  if (!arms.damage || isDilemma(arms.rider)) return 0;
  const formula = requireFormula(arms.damage);
  const rolled = await rollFormula(play.dice, { ...formula, bonus: formula.bonus + totalOf(arms.toDamage) });
  const total = Math.max(1, rolled.total) * (arms.isDoubled ? 2 : 1);
  const own = formula.bonus && formula.count ? [{ value: formula.bonus, source: arms.name }] : [];
  const label = say(arms.isDoubled ? "PRIMROSE.Attack.DoubleDamage" : "PRIMROSE.Attack.Damage");
  show(play, {
    type: "dice",
    label,
    faces: rolled.faces,
    sides: rolled.sides,
    total,
    modifiers: [...own, ...arms.toDamage],
  });
  return total;
}

function verdict(play: Play, hitsAc: number, targets: Doc[], struck: Doc[]): { label: Text; text: Text } {
  const names = (docs: Doc[]): { targets: Text } => ({ targets: namesOf(docs) });
  const reach = Number.isFinite(hitsAc)
    ? say("PRIMROSE.Attack.HitsArmour", { ac: shownArmour(hitsAc, houseRules(play.campaign)) })
    : say(hitsAc < 0 ? "PRIMROSE.Attack.HitsAny" : "PRIMROSE.Attack.HitsNone");
  if (!targets.length) return { label: reach, text: "" };
  const label = struck.length
    ? say("PRIMROSE.Attack.Hits", names(struck))
    : say("PRIMROSE.Attack.Misses", names(targets));
  return { label, text: reach };
}

/** Returns the best armour class that it hits, or nothing if it has plainly missed. */
async function rollToHit(play: Play, arms: Arms, targets: Doc[]): Promise<number | undefined> {
  const bonus = totalOf(arms.toHit);
  const face = sum(await play.dice.roll({ count: 1, sides: 20, bonus }));
  const hitsAc = bestArmourHit(arms, face, houseRules(play.campaign));
  const struck = targets.filter((target) => isHit(play, { hitsAc, aim: arms.aim }, target));
  const hasMissed = targets.length ? !struck.length : hitsAc === Infinity;
  const tone = hasMissed ? "bad" : struck.length ? "good" : "mixed";
  show(play, { type: "dice", faces: [face], sides: 20, total: face + bonus, modifiers: arms.toHit });
  show(play, { type: "outcome", tone, ...verdict(play, hitsAc, targets, struck) });
  return hasMissed ? undefined : Math.max(hitsAc, ANY_ARMOUR);
}

/** Rolls to hit, unless all its targets defend themselves, and then for damage unless it has plainly missed. */
async function strike(play: Play, arms: Arms, targets: Doc[]): Promise<{ blow: Blow; struck: Doc[] } | undefined> {
  const armoured = targets.filter((target) => !defendsHerself(play, target));
  const hitsAc = armoured.length || !targets.length ? await rollToHit(play, arms, armoured) : undefined;
  if (hitsAc === undefined && armoured.length === targets.length) return undefined;
  const { name, isMagical, undeadOnly, aim, nature, rider } = arms;
  const amount = await rollDamage(play, arms);
  const blow = { name, isMagical, undeadOnly, aim, nature, rider, amount, hitsAc: hitsAc ?? NO_ARMOUR };
  return { blow, struck: targets.filter((target) => isHit(play, blow, target)) };
}

function spendShot(play: Play, doc: Doc, { uses, name }: Arms): void {
  if (!uses) return;
  if (!uses.item) throw new Refusal("PRIMROSE.Attack.NoShots", { name: doc.name, weapon: name });
  useUp(play, doc, uses.item);
  play.note(say("PRIMROSE.Attack.Shot", { item: uses.item.name, left: uses.left - 1 }), doc);
}

/** One strike may hit any one of her targets, and she says which. Several strikes are shared among them in turn. */
export async function attackWith(play: Play, arms: Arms, targets: Doc[]): Promise<Text> {
  const names = namesOf(targets);
  const kind = say(arms.isMissile ? "PRIMROSE.Attack.Missile" : "PRIMROSE.Attack.Melee");
  announce(play, arms.name, arms.img, targets.length ? say("PRIMROSE.Attack.At", { kind, targets: names }) : kind);

  const hits: Hit[] = [];
  for (let index = 0; index < arms.strikes; index++) {
    const aimedAt = arms.strikes > 1 ? targets.filter((_, place) => place === index % targets.length) : targets;
    const landed = await strike(play, arms, aimedAt);
    if (!landed) continue;
    const { blow, struck } = landed;
    hits.push(...struck.map((target) => ({ blow, target: refTo(target) })));
    const label = say(blow.amount ? "PRIMROSE.Attack.DealTo" : "PRIMROSE.Working.ApplyTo", { amount: blow.amount });
    if (!targets.length) offerOnce(play, aimedLater(play.home, label, aimBlow.with(blow)));
  }
  await settleHits(play, hits, arms.strikes === 1 && targets.length > 1);
  return targets.length ? say("PRIMROSE.Roll.TitleAt", { move: arms.name, target: names }) : arms.name;
}

type Sweep = { name: Text; rider: Rider; amount: number };

const aimSweep = defineSequel<Sweep>("old-school.aimSweep", (play, { name, rider, amount }, { values }) =>
  bringRider(play, name, rider, [play.require(String(values.target))], amount),
);

/** An attack with no roll to hit reaches all its targets at once. */
async function sweep(play: Play, arms: Arms, rider: Rider, targets: Doc[]): Promise<Text> {
  const { name } = arms;
  announce(play, name, arms.img, namesOf(targets));
  if (rider.effect && !isDilemma(rider)) show(play, { type: "text", text: rider.effect });
  const amount = await rollDamage(play, arms);
  await bringRider(play, name, rider, targets, amount);
  const later = aimedLater(play.home, say("PRIMROSE.Working.ApplyTo"), aimSweep.with({ name, rider, amount }));
  if (!targets.length) play.ask({ ...later, standing: true });
  return name;
}

export const attack = defineProcedure(attackInput, {
  id: "old-school.attack",

  async start(play, input) {
    const doc = requireAwake(play, play.home.uuid);
    const targets = play.requireAll(input.targets);
    const arms = armsOf(doc, play.draft.time, input, houseRules(play.campaign));
    if (arms.damage) requireFormula(arms.damage);
    spendShot(play, doc, arms);
    return arms.aim === "unerring" && arms.rider
      ? sweep(play, arms, arms.rider, targets)
      : attackWith(play, arms, targets);
  },

  choices: openOffers,
  describe: describeAnnouncement,
});

export const attackSequels = [...blowSequels, aimSweep];
