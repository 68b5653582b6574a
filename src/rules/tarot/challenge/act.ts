import * as v from "valibot";
import { announce, describeAnnouncement, openOffers } from "../../common/announcement.ts";
import { line, MAX_ACTORS, uuids, wholeNumber } from "../../common/input.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { listOf, Refusal, refuseWith, say, type Text } from "../../common/text.ts";
import { cardName, FOOL } from "../cards.ts";
import { granted, SUIT_ICONS } from "../fate-tests.ts";
import { chosenFavors } from "../fate.ts";
import type { Favor } from "../favor.ts";
import { actionById } from "./actions.ts";
import { discardFaceDown, faceDownOf } from "./face-down.ts";
import { isGreaterDoom } from "./gm-hand.ts";
import { playFaceUp, requireInHand } from "./hands.ts";
import { groupOf } from "./initiative.ts";
import { hasTurn, obstacleToAction, timingOf, type Timing } from "./legality.ts";
import { actionName, waysOf, type Action, type Move, type Way } from "./move.ts";
import { enterAsFighter, requireFigure, updateFighter, type Figure } from "./state.ts";

const schema = v.object({
  card: line,
  action: line,
  /** Her first way, unless it says otherwise. */
  way: v.optional(line),
  targets: v.optional(uuids, []),
  withFool: v.optional(v.boolean(), false),
  favor: v.optional(v.picklist([-1, 0, 1]), 0),
  resolve: v.optional(v.boolean(), false),
  /** A greater doom that goes with it. */
  doom: v.optional(v.object({ card: line, use: v.picklist(["favor", "power"]) })),
  mob: v.optional(wholeNumber(1, MAX_ACTORS), 1),
  named: v.optional(line, ""),
});

type Input = v.InferOutput<typeof schema>;
export type ActInput = v.InferInput<typeof schema>;

function targetsOf(play: Play, by: Figure, { aim }: Action, ids: string[]): Figure[] {
  if (aim === "one" && (ids.length !== 1 || ids.includes(by.id)))
    throw new Refusal("PRIMROSE.Challenge.Refused.NoTarget");
  return aim ? ids.map((id) => requireFigure(play, id)) : [];
}

function spendDoom(play: Play, by: Figure, { doom, card }: Input): Favor[] {
  if (!doom) return [];
  if (!isGreaterDoom(doom.card) || doom.card === card) throw new Refusal("PRIMROSE.Challenge.Refused.LesserDoom");
  playFaceUp(play, by, requireInHand(play.draft, by, doom.card));
  const name = cardName({ id: doom.card });
  play.note(say(`PRIMROSE.Challenge.Doom.${doom.use}`, { card: name }));
  return doom.use === "favor" ? [{ value: 1, source: name }] : [];
}

/** Those who attack with her share her Initiative, and on their turn it is the action of them all. */
function spendTurns(play: Play, by: Figure, timing: Timing, mob: number): void {
  const group = groupOf(play.draft, by).filter((each) => timing !== "turn" || hasTurn(play.draft, each));
  if (mob > group.length) throw new Refusal("PRIMROSE.Challenge.Refused.Mob", { count: group.length });
  if (timing === "turn") for (const { id } of group.slice(0, mob)) updateFighter(play, id, () => ({ acted: true }));
}

function pay(play: Play, input: Input, action: Action): { move: Move; way: Way; timing: Timing } {
  const [by, world] = [enterAsFighter(play), play.draft];
  const bid = { by, card: input.card, withFool: input.withFool };
  const timing = timingOf(world, bid);
  const isSprung = timing === "sprung";
  const card = (isSprung ? faceDownOf(world, by) : undefined) ?? requireInHand(world, by, input.card);
  const way = waysOf(world, by, action).find(({ id }) => id === (input.way ?? id));
  if (!way) throw new Refusal("PRIMROSE.Challenge.Refused.NoWay", { name: by.doc.name, action: actionName(action) });
  refuseWith(obstacleToAction(world, bid, action, way));

  const targets = targetsOf(play, by, action, input.targets);
  const mob = action.id === "attack" ? input.mob : 1;
  spendTurns(play, by, timing, mob);
  if (timing === "fool") {
    playFaceUp(play, by, requireInHand(world, by, FOOL));
    play.note(say("PRIMROSE.Challenge.Note.Fool", { name: by.doc.name }));
  }
  const favors = [
    ...[input.favor, isSprung ? by.laid.favor : 0].flatMap((favor) => granted({ favor, reason: "" })),
    ...chosenFavors(play, by.doc, input),
    ...spendDoom(play, by, input),
  ];
  if (isSprung) discardFaceDown(play, by);
  if (action.told !== "secret") playFaceUp(play, by, card, action.told === "chat");
  const onTurn = isSprung ? by.laid.onTurn : timing !== "minor";
  return { move: { by, action, way: way.id, targets, card, onTurn, favors, mob, named: input.named }, way, timing };
}

function requireAction({ action: id }: Input, isInChat: boolean): Action {
  const action = actionById(id);
  if (!action || (action.told === "chat") !== isInChat) throw new Refusal("PRIMROSE.Refused.UnknownRule", { rule: id });
  return action;
}

export function nameWithWay(action: Action, { label }: Way): Text {
  return label ? say("PRIMROSE.Challenge.WithWay", { action: actionName(action), way: label }) : actionName(action);
}

/** An action that is told on a chat card. */
export const act = defineProcedure(schema, {
  id: "tarot.act",

  async start(play, input) {
    const action = requireAction(input, true);
    const { move, way, timing } = pay(play, input, action);
    const { name } = move.by.doc;
    const targets = listOf(move.targets.map(({ doc }) => doc.name));
    const who = move.targets.length ? say("PRIMROSE.Challenge.Against", { name, targets }) : name;
    const icon = action.icon ?? (action.suit ? SUIT_ICONS[action.suit] : "systems/primrose/icons/card-play.svg");
    const title = announce(play, nameWithWay(action, way), icon, say(`PRIMROSE.Challenge.Timed.${timing}`, { who }));
    await action.resolve(play, move);
    return say("PRIMROSE.Challenge.Step.Acts", { who, action: title });
  },

  choices: openOffers,
  describe: describeAnnouncement,
});

/** An action that posts nothing. Its title is in everyone's history, so a secret one's says only that a card was laid. */
export const actQuietly = defineProcedure(schema, {
  id: "tarot.actQuietly",

  async start(play, input) {
    const action = requireAction(input, false);
    const { move, way } = pay(play, input, action);
    await action.resolve(play, move);
    const who = move.by.doc.name;
    if (action.told === "secret") return say("PRIMROSE.Challenge.Step.FaceDown", { who });
    return say("PRIMROSE.Challenge.Step.Acts", { who, action: nameWithWay(action, way) });
  },
});

export function procedureFor({ told }: Action): typeof act {
  return told === "chat" ? act : actQuietly;
}
