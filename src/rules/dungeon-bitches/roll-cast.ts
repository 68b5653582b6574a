import type { Play } from "../common/play.ts";
import { Refusal, say, type Text } from "../common/text.ts";
import { refTo, type Doc } from "../common/world.ts";
import { spendBonds } from "./bonds.ts";
import { refuseIfBroken, requireCharacter } from "./character.ts";
import { BOOSTS, boostsFor, hasMove, moveName, needsTarget, type Move } from "./move.ts";
import type { RollSetup } from "./roll-setup.ts";
import { record } from "./roll-state.ts";

/** Who is in a roll, and the Bonds spent on them before the dice. */

export function mayAimAtHerself(doc: Doc, move: Move | undefined): boolean {
  return move?.target === "anyone" || (move?.slug === "heal" && hasMove(doc, "reanimated"));
}

export function chooseTargets(play: Play, setup: RollSetup, move: Move | undefined, title: Text): Doc[] {
  const named = new Set([setup.target ?? [], move?.target === "several" ? setup.moreTargets : []].flat());
  const targets = move?.target === "none" ? [] : [...named].map((uuid) => play.require(uuid));
  if (!targets.length && needsTarget(move)) throw new Refusal("PRIMROSE.Refused.NeedsTarget", { move: title });
  for (const target of targets) {
    if (target.uuid === play.home.uuid && !mayAimAtHerself(target, move)) {
      throw new Refusal("PRIMROSE.Refused.OnHerself", { move: title });
    }
    if (target.uuid === play.home.uuid && move?.target !== "anyone") {
      play.note(say("PRIMROSE.Note.HealsHerself", { move: moveName(target, "reanimated"), name: target.name }));
    }
    refuseIfBroken(target);
    record(play, { type: "target", target: refTo(target) });
  }
  return targets;
}

export function gatherCompanions(play: Play, setup: RollSetup, targets: Doc[]): Doc[] {
  const companions = setup.companions
    .filter((uuid) => ![play.home, ...targets].some((other) => other.uuid === uuid))
    .map((uuid) => requireCharacter(play, uuid).doc);
  for (const companion of companions) {
    refuseIfBroken(companion);
    record(play, { type: "companion", companion: refTo(companion) });
  }
  return companions;
}

export function spendBeforeDice(
  play: Play,
  { spend }: RollSetup,
  move: Move | undefined,
  target: Doc | undefined,
): void {
  if (!spend.roll && !spend.heal && !spend.hurt) return;
  if (!target) throw new Refusal("PRIMROSE.Refused.SpendNeedsTarget");
  if (spend.roll) spendBonds(play, play.home, target, spend.roll, say("PRIMROSE.Spend.Use.roll"));
  for (const boost of BOOSTS.filter((kind) => spend[kind])) {
    const use = say(`PRIMROSE.Spend.Use.${boost}`);
    if (!move || !boostsFor(move).includes(boost)) throw new Refusal("PRIMROSE.Refused.NoSuchBoost", { use });
    spendBonds(play, play.home, target, spend[boost], use);
    record(play, { type: "boost", boost, on: target.uuid, count: spend[boost] });
  }
}
