import { assail, defendsHerself } from "../common/assaults.ts";
import { mortalOf } from "../common/hazards.ts";
import type { Harm } from "../common/intents.ts";
import { sum } from "../common/numbers.ts";
import type { Play } from "../common/play.ts";
import { defineSequel } from "../common/rulebook.ts";
import { listOf, say, type Text } from "../common/text.ts";
import type { Doc, Ref } from "../common/world.ts";
import type { Arms } from "./arms.ts";
import { armourAgainst } from "./fighter.ts";
import { monsterOf } from "./monster.ts";
import { causeNamed, shrugsOff } from "./natures.ts";
import { bringRider, type Rider } from "./riders.ts";

/** One hit, ready to be dealt. */
export type Blow = Pick<Arms, "name" | "isMagical" | "undeadOnly" | "aim" | "nature" | "rider"> & {
  amount: number;
  hitsAc: number;
};

export type Hit = { blow: Blow; target: Ref };

const afterHit = defineSequel<{ name: Text; rider: Rider }>(
  "old-school.afterHit",
  async (play, { name, rider }, { chooser }) => {
    const doc = chooser === "gm" ? undefined : play.find(chooser);
    if (doc && !mortalOf(play, doc)?.isDead(doc)) await bringRider(play, name, rider, [doc]);
  },
);

async function deal(play: Play, { name, amount, isMagical, undeadOnly, nature, rider }: Blow, who: Ref): Promise<void> {
  const doc = play.find(who);
  if (!doc) return;
  if (undeadOnly && !monsterOf(doc)?.undead) {
    play.note(say("PRIMROSE.Note.Unaffected", { name: doc.name }));
    return;
  }
  const cause = causeNamed(name, { magical: isMagical, nature });
  if (shrugsOff(play, doc, cause)) return;
  const harm: Harm = { type: "harm", amount, unit: "hitPoints", cause, price: false };
  assail(play, doc, { harm, then: rider && afterHit.with({ name, rider }) });
  // Its rider comes before the next blow.
  await play.runPostponed();
}

/** The roll to hit does not concern someone who defends herself by her own rules. */
export function isHit(play: Play, { hitsAc, aim }: Pick<Blow, "hitsAc" | "aim">, target: Doc): boolean {
  const attacker = play.draft.read(play.home.uuid);
  return defendsHerself(play, target) || hitsAc <= armourAgainst(target, play.draft.time, attacker, aim);
}

/** Each option is one way to deal out the hits. */
const dealHits = defineSequel<Hit[][]>("old-school.dealHits", async (play, ways, answer) => {
  for (const { blow, target } of ways[Number(answer.option)] ?? []) await deal(play, blow, target);
});

export const aimBlow = defineSequel<Blow>("old-school.aimBlow", async (play, blow, { values }) => {
  const target = play.require(String(values.target));
  if (isHit(play, blow, target)) await deal(play, blow, target);
  else play.note(say("PRIMROSE.Attack.Misses", { targets: target.name }));
});

function askToDeal(play: Play, ways: Hit[][]): void {
  const labelOf = (hits: Hit[]): Text => {
    const amount = sum(hits.map(({ blow }) => blow.amount));
    const targets = listOf([...new Set(hits.map(({ target }) => target.name))]);
    if (hits.some((hit) => isAnswered(play, hit))) return say("PRIMROSE.Crossover.Attack", { targets });
    return say(amount ? "PRIMROSE.Attack.Deal" : "PRIMROSE.Attack.Touch", { amount, targets });
  };
  const options = ways.map((hits, index) => ({ id: String(index), label: labelOf(hits) }));
  play.ask({ prompt: "", choosers: [play.home], wants: "one", options, next: dealHits.with(ways) });
}

function isAnswered(play: Play, { target }: Hit): boolean {
  return defendsHerself(play, play.require(target.uuid));
}

/** Whoever defends herself is asked at once, unless the attacker has yet to say whom she means. */
export async function settleHits(play: Play, hits: Hit[], isPickingOne: boolean): Promise<void> {
  const waiting = hits.filter((hit) => isPickingOne || !isAnswered(play, hit));
  if (waiting.length) askToDeal(play, isPickingOne ? waiting.map((hit) => [hit]) : [waiting]);
  for (const hit of hits) if (!waiting.includes(hit)) await deal(play, hit.blow, hit.target);
}

export const blowSequels = [dealHits, afterHit, aimBlow];
