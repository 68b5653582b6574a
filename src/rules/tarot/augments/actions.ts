import { show } from "../../common/announcement.ts";
import type { Play } from "../../common/play.ts";
import { defineSequel } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import { refTo, type Doc, type Ref } from "../../common/world.ts";
import { singleOut } from "../adventurers/stacks.ts";
import { contest, favorsAgainst, reckon } from "../challenge/contest.ts";
import { fiction } from "../challenge/deeds.ts";
import type { Action, Move, Way } from "../challenge/move.ts";
import { engagedWith, warnIfApart } from "../challenge/positions.ts";
import { inflict, underRiposte } from "../challenge/riposte.ts";
import { challengeIn, type Figure } from "../challenge/state.ts";
import { giveEffect } from "../effects.ts";
import { gearOf, isUsable, notch, requireAmong, type Gear, type Held } from "../items.ts";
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

const SCENERY = "scenery";

export const crack = defineSequel<Ref>("tarot.crack", (play, who, { option }) => {
  const doc = play.find(who);
  const item = doc && exposedGear(doc).find(({ _id }) => _id === option);
  if (doc && item) notch(play, doc, singleOut(play, doc, item));
  else play.note(say("PRIMROSE.Augment.Note.Scenery"));
});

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
      options: [
        ...gear.map(({ _id, name }) => ({ id: _id, label: name })),
        { id: SCENERY, label: say("PRIMROSE.Augment.SomethingElse") },
      ],
      next: crack.with(refTo(target.doc)),
    });
  }
}

function detonate(play: Play, move: Move): void {
  const { name } = pay(play, move);
  const value = reckon(play, move);
  for (const target of move.targets) if (contest(play, target, value).isHit) inflict(play, target, name, { amount: 1 });
}

const told = { told: "chat", isSpread: true } as const;

export const AUGMENT_ACTIONS: Action[] = [
  {
    id: "overwhelm",
    suit: "pentacles",
    ...told,
    aim: "one",
    ways: waysWith(({ effect }) => !!effect),
    resolve: overwhelm,
  },
  {
    id: "shatter",
    suit: "pentacles",
    ...told,
    aim: "some",
    ways: waysWith(({ does }) => does.shatters),
    resolve: shatter,
  },
  {
    id: "detonate",
    suit: "cups",
    ...told,
    aim: "some",
    ways: waysWith(({ does }) => does.explodes),
    resolve: detonate,
  },
  {
    id: "commandDrone",
    suit: "cups",
    ...told,
    ways: waysWith(({ does }) => does.drone),
    resolve(play, move) {
      pay(play, move);
      fiction(play, move);
    },
  },
  {
    id: "encrypt",
    ...told,
    ways: ({ doc }) => (augmentsThat(doc, "cipher").length ? [{ id: "", label: "" }] : []),
    resolve(play, move) {
      fiction(play, move);
      openChannel(play, play.require(move.by.id));
    },
  },
];
