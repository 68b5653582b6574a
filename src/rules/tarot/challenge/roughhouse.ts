import type { Play } from "../../common/play.ts";
import { defineSequel } from "../../common/rulebook.ts";
import { say } from "../../common/text.ts";
import { refTo } from "../../common/world.ts";
import { isBuiltIn } from "../augments/body.ts";
import { giveEffect, type Effect } from "../effects.ts";
import { drop, heldBy } from "./arms.ts";
import { contest, favorsAgainst, reckon } from "./contest.ts";
import type { Move, Way } from "./move.ts";
import { disengage, setEngaged, warnIfApart } from "./positions.ts";
import { underRiposte } from "./riposte.ts";
import { enterRound, requireFigure, updateFighter, type Figure } from "./state.ts";
import { tellOfMove } from "./triggers.ts";

type Upset = (play: Play, target: Figure, by: Figure) => void;

export const knockAway = defineSequel<string>("tarot.knockAway", (play, id, { option }) => {
  enterRound(play);
  const target = requireFigure(play, id);
  const item = heldBy(target.doc).find(({ _id }) => _id === option);
  if (item) drop(play, target, item);
});

export const disarm: Upset = (play, target, by) => {
  const held = heldBy(target.doc).filter((item) => !isBuiltIn(target.doc, item));
  const [first] = held;
  if (!first) play.note(say("PRIMROSE.Challenge.Note.Disarmed", { name: target.doc.name }));
  else if (held.length === 1) drop(play, target, first);
  else {
    const options = held.map(({ _id, name }) => ({ id: _id, label: name }));
    const prompt = say("PRIMROSE.Challenge.WhichDropped", { name: target.doc.name });
    play.ask({ prompt, choosers: [refTo(by.doc)], wants: "one", options, next: knockAway.with(target.id) });
  }
  setEngaged(play, by, target, true);
};

export const displace: Upset = (play, target) => {
  disengage(play, target);
  if (target.zone) updateFighter(play, target.id, () => ({ zone: "" }));
  tellOfMove(play, target);
  play.note(say("PRIMROSE.Challenge.Note.Displaced", { name: target.doc.name }));
};

function hold(effect: Effect): Upset {
  return (play, target, by) => {
    giveEffect(play, target.doc, effect, by.doc.name);
    disengage(play, target);
  };
}

const UPSETS: Record<string, Upset> = { disarm, displace, root: hold("root"), trip: hold("trip") };

export function roughhouseWays(): Way[] {
  return Object.keys(UPSETS).map((id) => ({ id, label: say(`PRIMROSE.Challenge.Upset.${id}`) }));
}

export function roughhouse(play: Play, move: Move): void {
  const { by, way, targets } = move;
  for (const target of targets) {
    warnIfApart(play, by, target);
    const value = reckon(play, move, favorsAgainst(by, target, "melee"));
    underRiposte(play, by, target, value, () => {
      if (contest(play, target, value).isHit) UPSETS[way]?.(play, target, by);
    });
  }
}
