import * as v from "valibot";
import { line } from "../../common/input.ts";
import type { Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import { enterAsFighter, enterRound, type Figure, type Lingering } from "../challenge/state.ts";
import { effectsOf, endEffect, type Effect } from "../effects.ts";
import type { Gear } from "../items.ts";
import { hasTrait, type Trait } from "../traits.ts";
import { keptItem } from "./fittings.ts";
import { afflict } from "./hits.ts";
import { figuresInside, forget, linger, lingeringIn, requireLingering, setInside } from "./lingering.ts";

type Gifts = [Trait, Effect][];

/** Everyone inside has these, until she leaves. */
const WHILE_INSIDE: Gifts = [
  ["shrouds", "shroud"],
  ["silences", "silence"],
  ["disrupts", "disrupt"],
];

/** Whoever starts a turn inside gains these, until she Recovers. */
const BREATHED_IN: Gifts = [
  ["chokes", "exhaust"],
  ["knocksOut", "knockout"],
  ["blinds", "blind"],
  ["deafens", "deafen"],
  ["roots", "root"],
  ["trips", "trip"],
];

function giftsOf(cloud: Lingering, gifts: Gifts): Effect[] {
  return gifts.flatMap(([trait, effect]) => (hasTrait(keptItem(cloud).system, trait) ? [effect] : []));
}

function cloudsAround(play: Play, { id }: Figure): Lingering[] {
  return lingeringIn(play.draft, "cloud").filter(({ inside }) => inside.includes(id));
}

function envelop(play: Play, figure: Figure, gifts: Gifts): void {
  for (const cloud of cloudsAround(play, figure))
    for (const effect of giftsOf(cloud, gifts)) afflict(play, figure, effect, keptItem(cloud).name);
}

/** She keeps an Effect that came from elsewhere, and has any again that another cloud gives. */
function release(play: Play, figure: Figure, cloud: Lingering): void {
  const [doc, given] = [play.require(figure.id), giftsOf(cloud, WHILE_INSIDE)];
  for (const { id, source } of effectsOf(doc))
    if (given.includes(id) && source === keptItem(cloud).name) endEffect(play, doc, id);
  envelop(play, figure, WHILE_INSIDE);
}

export function raiseCloud(play: Play, item: Held<Gear>, zone: string, inside: Figure[]): void {
  linger(play, "cloud", item, { zone, inside: inside.map(({ id }) => id) });
  play.note(say("PRIMROSE.Arms.Note.Cloud", { item: item.name }));
  for (const figure of inside) envelop(play, figure, WHILE_INSIDE);
}

export function breathe(play: Play, figure: Figure): void {
  envelop(play, figure, [...WHILE_INSIDE, ...BREATHED_IN]);
}

function step(play: Play, figure: Figure, entry: Lingering, isInside: boolean): void {
  if (entry.inside.includes(figure.id) === isInside) return;
  setInside(play, entry, isInside ? [...entry.inside, figure.id] : entry.inside.filter((id) => id !== figure.id));
  const values = { name: figure.doc.name, item: keptItem(entry).name };
  play.note(say(isInside ? "PRIMROSE.Arms.Note.Enters" : "PRIMROSE.Arms.Note.Leaves", values));
  if (entry.kind !== "cloud") return;
  if (isInside) envelop(play, figure, WHILE_INSIDE);
  else release(play, figure, entry);
}

export function followMove(play: Play, figure: Figure, zone: string): void {
  for (const entry of lingeringIn(play.draft, "cloud", "fuse")) {
    // Naming the zone that she stood in all along is no move.
    const stays = !!zone && !figure.zone && !entry.zone;
    if (!stays) step(play, figure, entry, !!zone && zone.toLowerCase() === entry.zone.toLowerCase());
  }
}

function disperse(play: Play, cloud: Lingering): void {
  forget(play, cloud);
  play.note(say("PRIMROSE.Arms.Note.Disperses", { item: keptItem(cloud).name }));
  for (const figure of figuresInside(play.draft, cloud)) release(play, figure, cloud);
}

export function disperseAll(play: Play): void {
  for (const cloud of lingeringIn(play.draft, "cloud")) disperse(play, cloud);
}

/** Into or out of a cloud, or the reach of a lit grenade. Where she stands is the table's to judge, so it costs no card. */
export const stepInside = defineProcedure(v.object({ id: line, isInside: v.boolean() }), {
  id: "tarot.stepInside",

  start(play, { id, isInside }) {
    const [figure, entry] = [enterAsFighter(play), requireLingering(play, id, "cloud", "fuse")];
    const { name } = keptItem(entry);
    if (entry.inside.includes(figure.id) === isInside)
      throw new Refusal("PRIMROSE.Adventurer.Refused.Already", { name: figure.doc.name, item: name });
    step(play, figure, entry, isInside);
    return name;
  },
});

export const disperseCloud = defineProcedure(v.object({ id: line }), {
  id: "tarot.disperseCloud",
  gmOnly: true,

  start(play, { id }) {
    enterRound(play);
    const cloud = requireLingering(play, id, "cloud");
    disperse(play, cloud);
    return keptItem(cloud).name;
  },
});
