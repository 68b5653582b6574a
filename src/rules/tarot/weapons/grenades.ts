import { offerOnce } from "../../common/announcement.ts";
import type { Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { defineSequel } from "../../common/rulebook.ts";
import { Refusal, say, type Phrase } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { adventurerOf, isDown } from "../adventurer.ts";
import { useUp } from "../adventurers/stacks.ts";
import { strikeAll } from "../challenge/attack.ts";
import { favorsAgainst, reckon } from "../challenge/contest.ts";
import type { Move } from "../challenge/move.ts";
import { areApart } from "../challenge/positions.ts";
import { challengeIn, figuresIn, type Figure } from "../challenge/state.ts";
import { hasEffect } from "../effects.ts";
import type { Gear } from "../items.ts";
import { hasTrait, inUseWith } from "../traits.ts";
import { raiseCloud } from "./clouds.ts";
import { linger } from "./lingering.ts";
import { warnIfOutOfReach, zonesBetween } from "./range.ts";
import { fell } from "./tank.ts";

/** Where it lands, and what it is worth against each Initiative there. */
export type Burst = { by: Figure | undefined; zone: string; targets: Figure[]; value: number };

export function wearsHeadset(doc: Doc): boolean {
  return !!inUseWith(doc, "targeting");
}

export function obstacleToThrow(doc: Doc, { name: item, system }: Held<Gear>): Phrase | undefined {
  if (system.wet) return say("PRIMROSE.Arms.Refused.Wet", { item });
  return hasEffect(doc, "blind") ? say("PRIMROSE.Challenge.Refused.BlindShot", { name: doc.name, item }) : undefined;
}

export const takeLure = defineSequel<string>("tarot.takeLure", (play, item, { values }) => {
  const doc = play.require(String(values.who));
  const words = { name: doc.name, item };
  play.warnings.push(say("PRIMROSE.Vitals.Kills", words));
  play.note(say("PRIMROSE.Arms.Note.Lured", words), doc);
  fell(play, doc, "dead");
});

function layLure(play: Play, { name: item }: Held<Gear>, targets: Figure[]): void {
  const options = figuresIn(play.draft).map(({ id, doc }) => ({ id, label: doc.name }));
  const initial = (targets[0] ?? options[0])?.id ?? "";
  offerOnce(play, {
    prompt: say("PRIMROSE.Arms.Lure.Prompt", { item }),
    choosers: ["gm"],
    wants: "one",
    options: [{ id: "take", label: say("PRIMROSE.Arms.Lure.Take") }],
    fields: [{ id: "who", label: say("PRIMROSE.Arms.Lure.Who"), type: "select", options, initial }],
    next: takeLure.with(item),
  });
  play.note(say("PRIMROSE.Arms.Note.Armed", { item }));
}

/** Whether anything that it does is set against an Initiative. A cloud that only hangs there cannot be ducked. */
function isContested(gear: Gear): boolean {
  const hanging = [
    "bomb",
    "blast",
    "fuse",
    "teleports",
    "harmless",
    "cloud",
    "chokes",
    "shrouds",
    "silences",
    "disrupts",
  ];
  const onlyHangs =
    hasTrait(gear, "cloud") && hasTrait(gear, "harmless") && gear.traits.every((trait) => hanging.includes(trait));
  return !onlyHangs && !hasTrait(gear, "lure");
}

export async function detonate(play: Play, weapon: Held<Gear>, { by, zone, targets, value }: Burst): Promise<void> {
  const blows = targets.map((target) => ({ by: by ?? target, target, weapon, isRanged: true, mob: 1 }));
  if (hasTrait(weapon.system, "cloud")) raiseCloud(play, weapon, zone, targets);
  if (hasTrait(weapon.system, "lure")) layLure(play, weapon, targets);
  if (isContested(weapon.system)) await strikeAll(play, blows, value);
}

/** Those whom she marked, and with zones on, whoever else stands there. */
export function caughtBy(play: Play, { targets }: Move, spot: Figure | undefined): Figure[] {
  if (spot && targets.some((target) => areApart(play.draft, spot, target)))
    play.warnings.push(say("PRIMROSE.Arms.Warn.Zones"));
  const isThere = (figure: Figure): boolean =>
    !!spot && zonesBetween(play.draft, spot, figure) === 0 && (!isDown(figure.doc) || !!adventurerOf(figure.doc));
  return figuresIn(play.draft).filter((figure) => targets.some(({ id }) => id === figure.id) || isThere(figure));
}

export async function throwGrenade(play: Play, move: Move, item: Held<Gear>): Promise<void> {
  const [{ by, targets: marked }, gear] = [move, item.system];
  const [isBlast, stays] = [
    hasTrait(gear, "blast"),
    (["cloud", "fuse", "lure"] as const).some((trait) => hasTrait(gear, trait)),
  ];
  const spot = marked.find(({ zone }) => zone) ?? marked[0];
  if (!isBlast && marked.length !== 1) throw new Refusal("PRIMROSE.Challenge.Refused.NoTarget");
  if (!spot && !stays) throw new Refusal("PRIMROSE.Arms.Refused.NobodyMarked", { item: item.name });
  if (spot && !(hasTrait(gear, "teleports") && wearsHeadset(by.doc)))
    warnIfOutOfReach(play, { by, target: spot, weapon: item, isRanged: true, mob: 1 });

  const targets = isBlast ? caughtBy(play, move, spot) : marked;
  const zone = challengeIn(play.draft)?.zones ? (spot?.zone ?? "") : "";
  const value = reckon(play, move, spot && !isBlast ? favorsAgainst(by, spot, "ranged") : []);
  useUp(play, by.doc, item);
  if (!hasTrait(gear, "fuse")) return detonate(play, item, { by, zone, targets, value });
  linger(play, "fuse", item, { by: by.id, card: move.card.id, value, zone, inside: targets.map(({ id }) => id) });
  play.note(say("PRIMROSE.Arms.Note.Fuse", { item: item.name }));
}
