import { show } from "../../common/announcement.ts";
import { requireAmong, type Held } from "../../common/items.ts";
import type { Play } from "../../common/play.ts";
import { Refusal, say } from "../../common/text.ts";
import { refTo, type Doc } from "../../common/world.ts";
import { contest, favorsAgainst, reckon } from "../challenge/contest.ts";
import { fiction } from "../challenge/deeds.ts";
import type { Action, Move, Way } from "../challenge/move.ts";
import { engagedWith, warnIfApart } from "../challenge/positions.ts";
import { inflict, underRiposte } from "../challenge/riposte.ts";
import { challengeIn, type Figure } from "../challenge/state.ts";
import { giveEffect } from "../effects.ts";
import { gearOf, isUsable, type Gear } from "../items.ts";
import { caughtBy } from "../weapons/grenades.ts";
import { notchObject } from "../weapons/hits.ts";
import { REACH, zonesBetween } from "../weapons/range.ts";
import { augmentsOf, augmentsThat, type Augment } from "./augment.ts";
import { openChannel } from "./cipher.ts";
import { obstacleToUse, payFor } from "./cost.ts";

/** What augments add to a Challenge. Each way's id is its augment's. */

function waysWith(test: (augment: Augment) => boolean): (by: Figure) => Way[] {
  return ({ doc }) =>
    augmentsOf(doc)
      .filter(({ system }) => test(system))
      .map((item) => ({
        id: item._id,
        label: item.system.holds.name || item.name,
        obstacle: obstacleToUse(doc, item),
      }));
}

/** She may have spent Resolve on favor since the move began, so her sheet is read again. */
function pay(play: Play, { by, way }: Move): Held<Augment> {
  const doc = play.require(by.id);
  const item = requireAmong(augmentsOf(doc), way, doc);
  payFor(play, doc, item);
  return item;
}

function requireClose(play: Play, { by, onTurn }: Move, target: Figure, item: string): void {
  if (!onTurn) throw new Refusal("PRIMROSE.Augment.Refused.NotMinor", { item });
  if (challengeIn(play.draft)?.engagement && !engagedWith(play.draft, by).some(({ id }) => id === target.id))
    throw new Refusal("PRIMROSE.Augment.Refused.NotEngaged", { name: by.doc.name, target: target.doc.name, item });
}

function overwhelm(play: Play, move: Move): void {
  const { by, targets } = move;
  const { name, system } = pay(play, move);
  for (const target of targets) {
    if (system.does.close) requireClose(play, move, target, name);
    warnIfApart(play, by, target);
    const value = reckon(play, move, favorsAgainst(by, target, system.does.close ? "melee" : "other"));
    const land = (): void => {
      if (contest(play, target, value).isHit && system.effect) giveEffect(play, target.doc, system.effect, name);
    };
    if (system.does.close) underRiposte(play, by, target, value, land);
    else land();
  }
}

function exposedGear(doc: Doc): Held<Gear>[] {
  return gearOf(doc).filter(({ system }) => system.at !== "pack" && system.durability > 0 && isUsable(system));
}

/** What a target holds or wears, or with no target something in the scene. */
function shatter(play: Play, move: Move): void {
  const [target, ...others] = move.targets;
  if (others.length) throw new Refusal("PRIMROSE.Challenge.Refused.NoTarget");
  pay(play, move);
  const value = reckon(play, move, target ? favorsAgainst(move.by, target, "other") : []);
  const gear = target ? exposedGear(target.doc) : [];
  if (!target || !gear.length) show(play, { type: "text", text: say("PRIMROSE.Augment.Note.Scenery") });
  else if (contest(play, target, value).isHit) {
    play.ask({
      prompt: say("PRIMROSE.Augment.WhichNotched", { name: target.doc.name }),
      choosers: [refTo(move.by.doc)],
      wants: "one",
      options: gear.map(({ _id, name }) => ({ id: _id, label: name })),
      next: notchObject.with({ who: refTo(target.doc), count: 1 }),
    });
  }
}

function detonate(play: Play, move: Move): void {
  const { name: item } = pay(play, move);
  const spot = move.targets.find(({ zone }) => zone) ?? move.targets[0];
  if (!spot) throw new Refusal("PRIMROSE.Arms.Refused.NobodyMarked", { item });
  const [zones, reach] = [zonesBetween(play.draft, move.by, spot) ?? 0, REACH.short];
  if (zones > reach) play.warnings.push(say("PRIMROSE.Arms.Warn.Reach", { target: spot.doc.name, item, zones, reach }));
  const value = reckon(play, move);
  for (const target of caughtBy(play, move, spot))
    if (contest(play, target, value).isHit) inflict(play, target, item, { amount: 1 });
}

export const AUGMENT_ACTIONS: Action[] = [
  {
    id: "overwhelm",
    suit: "pentacles",
    told: "chat",
    aim: "one",
    ways: waysWith(({ effect }) => !!effect),
    resolve: overwhelm,
  },
  {
    id: "shatter",
    suit: "pentacles",
    told: "chat",
    aim: "some",
    ways: waysWith(({ does }) => does.shatters),
    resolve: shatter,
  },
  {
    id: "detonate",
    suit: "cups",
    told: "chat",
    aim: "some",
    ways: waysWith(({ does }) => does.explodes),
    resolve: detonate,
  },
  {
    id: "commandDrone",
    suit: "cups",
    told: "chat",
    ways: waysWith(({ does }) => does.drone),
    resolve(play, move) {
      pay(play, move);
      fiction(play, move);
    },
  },
  {
    id: "encrypt",
    told: "chat",
    ways: ({ doc }) => (augmentsThat(doc, "cipher").length ? [{ id: "", label: "" }] : []),
    resolve(play, move) {
      fiction(play, move);
      openChannel(play, play.require(move.by.id));
    },
  },
];
