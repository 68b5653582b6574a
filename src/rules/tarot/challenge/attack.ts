import type { Play } from "../../common/play.ts";
import { defineSequel } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import { refTo, type World } from "../../common/world.ts";
import { isDown } from "../adventurer.ts";
import { isBuiltIn } from "../augments/body.ts";
import { hasEffect } from "../effects.ts";
import type { Favor } from "../favor.ts";
import { focusedSuit } from "../weapons/handling.ts";
import { drop, gearById, hasNaturalWeapons, heldBy } from "./arms.ts";
import { contest, favorsAgainst, reckon } from "./contest.ts";
import { turnOverAsBonus } from "./face-down.ts";
import { armsOf } from "./modes.ts";
import type { Move, Way } from "./move.ts";
import { areApart, setEngaged, warnIfApart } from "./positions.ts";
import { inflict, meleeWeaponsOf, underRiposte } from "./riposte.ts";
import { challengeIn, enterRound, figuresIn, requireFigure, type Figure } from "./state.ts";
import { rulesOf, weaponHas, type Blow } from "./weapon-traits.ts";

const MOB = { favor: 2, piercing: 4, critical: 8 };
const THROWN = " thrown";

export function attackWays(by: Figure, world: World): Way[] {
  const { doc } = by;
  const armed = armsOf(doc, world).flatMap((weapon): Way[] => {
    const values = { name: doc.name, item: weapon.name };
    const obstacle = rulesOf(weapon)
      .map((rule) => rule.obstacle?.(by, weapon, world))
      .find(Boolean);
    const thrown = {
      id: weapon.way + THROWN,
      label: say("PRIMROSE.Challenge.Way.Thrown", values),
      obstacle: hasEffect(doc, "blind") ? say("PRIMROSE.Challenge.Refused.BlindShot", values) : obstacle,
    };
    return [
      { id: weapon.way, label: weapon.label, obstacle, alsoPaidBy: focusedSuit(doc, weapon) },
      ...(weaponHas(weapon, "mayThrow") && !isBuiltIn(doc, weapon) ? [thrown] : []),
    ];
  });
  const bare = { id: "", label: hasNaturalWeapons(doc) ? "" : say("PRIMROSE.Challenge.Way.Bare") };
  return meleeWeaponsOf(doc).length ? armed : [...armed, bare];
}

function favorsOf(blow: Blow, world: World): Favor[] {
  const { by, target, weapon, isRanged, mob } = blow;
  const isCovered = !isRanged && heldBy(target.doc).some((item) => weaponHas(item, "keepsGuard"));
  const isOpen = !isCovered && !meleeWeaponsOf(target.doc).length && !hasNaturalWeapons(target.doc);
  return [
    ...favorsAgainst(by, target, isRanged ? "ranged" : "melee"),
    ...(isOpen ? [{ value: 1, source: say("PRIMROSE.Challenge.Favor.Unarmed", { name: target.doc.name }) }] : []),
    ...(mob >= MOB.favor ? [{ value: 1, source: say("PRIMROSE.Challenge.Favor.Mob", { count: mob }) }] : []),
    ...rulesOf(weapon).flatMap((rule) => rule.favors?.(blow, world) ?? []),
  ];
}

function land(play: Play, blow: Blow, value: number, defence: number): void {
  const { by, target, weapon, mob } = blow;
  const rules = rulesOf(weapon);
  const wounds = rules.flatMap((rule) => rule.wounds?.(value, defence) ?? []);
  const piercing = mob >= MOB.piercing || rules.some((rule) => rule.isPiercing?.(blow));
  const amount = wounds.length ? Math.max(...wounds) : 1;
  if (amount) inflict(play, target, weapon?.name ?? by.doc.name, { amount, piercing, critical: mob >= MOB.critical });
  if (!blow.isRanged) setEngaged(play, by, target, true);
  for (const rule of rules) rule.onHit?.(play, blow);
  // A monster's hit points are still to be rolled.
  play.afterwards(() => {
    const isFelled = !isDown(target.doc) && isDown(play.require(target.id));
    if (isFelled && weaponHas(weapon, "carriesOn")) offerCleave(play, blow, value);
  });
}

/** Sets a value against one target, with all that follows. Returns whether it hit. */
export function strike(play: Play, blow: Blow, value: number): boolean {
  const result = { isHit: false };
  const resolve = (): void => {
    const { isHit, defence } = contest(play, blow.target, value, weaponHas(blow.weapon, "winsTies"));
    if (isHit) land(play, blow, value, defence);
    result.isHit = isHit;
  };
  if (blow.isRanged) resolve();
  else underRiposte(play, blow.by, blow.target, value, resolve);
  return result.isHit;
}

type Cleave = { by: string; weapon: string; value: number; deal: string };

export const cleave = defineSequel<Cleave>("tarot.cleave", (play, { value, deal, ...data }, { option }) => {
  if (option === "stop") return;
  if (enterRound(play).deal !== deal) throw new Refusal("PRIMROSE.Challenge.Refused.RoundOver");
  const [by, target] = [requireFigure(play, data.by), requireFigure(play, option)];
  strike(play, { by, target, weapon: gearById(by.doc, data.weapon), isRanged: false, mob: 1 }, value);
});

function offerCleave(play: Play, { by, target, weapon }: Blow, value: number): void {
  const near = figuresIn(play.draft).filter(
    (each) => each.side !== by.side && !isDown(each.doc) && !areApart(play.draft, target, each),
  );
  if (!near.length) return;
  play.ask({
    prompt: say("PRIMROSE.Challenge.Cleave.Prompt", { value }),
    choosers: [refTo(by.doc)],
    wants: "one",
    options: [
      ...near.map(({ id, doc }) => ({ id, label: doc.name })),
      { id: "stop", label: say("PRIMROSE.Challenge.Cleave.Stop") },
    ],
    next: cleave.with({ by: by.id, weapon: weapon?._id ?? "", value, deal: challengeIn(play.draft)?.deal ?? "" }),
  });
}

/** Sets one value against every target. Returns whether it hit any. */
export async function strikeAll(play: Play, blows: Blow[], value: number): Promise<boolean> {
  const hits = blows.filter((blow) => strike(play, blow, value));
  for (const blow of hits) for (const rule of rulesOf(blow.weapon)) await rule.afterHit?.(play, blow);
  return hits.length > 0;
}

export async function attack(play: Play, move: Move): Promise<void> {
  const { by, way, targets, mob } = move;
  const weapon = armsOf(by.doc, play.draft).find((arm) => arm.way === way.replace(THROWN, ""));
  const [isThrown, isShot] = [way.endsWith(THROWN), weaponHas(weapon, "isMissile")];
  const blows = targets.map((target) => ({ by, target, weapon, isRanged: isThrown || isShot, mob }));
  if (!isShot) for (const target of targets) warnIfApart(play, by, target);
  for (const blow of blows) for (const rule of rulesOf(weapon)) rule.onAim?.(play, blow);
  const aim = weaponHas(weapon, "mayAim") ? turnOverAsBonus(play, by.id, "aim", "swords") : [];
  const value = reckon(
    play,
    move,
    blows.flatMap((blow) => favorsOf(blow, play.draft)),
    aim,
  );
  const isHit = await strikeAll(play, blows, value);
  if (!weapon) return;
  for (const rule of rulesOf(weapon)) rule.onUse?.(play, by, weapon, isHit);
  if (isThrown) drop(play, by, weapon);
}
