import * as v from "valibot";
import { announce, describeAnnouncement, openOffers } from "../../common/announcement.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { namesOf, Refusal, say, type Text } from "../../common/text.ts";
import type { World } from "../../common/world.ts";
import { valueOf } from "../cards.ts";
import { cardsOut, DISCARD, moveCard } from "../decks.ts";
import { deal } from "./hands.ts";
import { initiativeOf, revealInitiative } from "./initiative.ts";
import {
  challengeIn,
  enterRound,
  figuresIn,
  isAble,
  setChallenge,
  updateFighter,
  type Fighter,
  type Figure,
} from "./state.ts";
import { TRIGGERS } from "./triggers.ts";

export const CHALLENGE_ICON = "systems/primrose/icons/sword-clash.svg";

export function namesOfFigures(figures: readonly Figure[]): Text {
  return namesOf(figures.map(({ doc }) => doc));
}

/** Those who have laid an Initiative and have yet to be called. */
export function uncalled(world: World): Figure[] {
  return figuresIn(world).filter((figure) => isAble(figure) && !figure.calledAt && initiativeOf(world, figure));
}

export function withoutInitiative(world: World): Figure[] {
  return figuresIn(world).filter((figure) => isAble(figure) && !initiativeOf(world, figure));
}

/** Wipes what belongs to one round. `steps` is written twice so that it is recorded even when it was 0 already. */
export function resetRound(play: Play, round: number, fighters: Fighter[]): void {
  setChallenge(play, { steps: 1 });
  setChallenge(play, {
    steps: 0,
    round,
    deal: round ? play.newId() : "",
    count: 0,
    call: 0,
    fool: false,
    shown: [],
    fighters,
  });
}

export async function openRound(play: Play, round: number, fighters: Fighter[]): Promise<void> {
  resetRound(
    play,
    round,
    fighters.map((fighter) => ({ ...fighter, initiative: "", calledAt: 0, acted: false, stuns: 0 })),
  );
  for (const holder of new Set(
    figuresIn(play.draft)
      .filter(isAble)
      .map(({ hand }) => hand),
  ))
    await deal(play, holder);
  for (const trigger of TRIGGERS) await trigger.roundStart?.(play);
}

/** Discards every card that is held, but for the face-down actions of those who stay. */
export async function closeRound(play: Play, staying: readonly Fighter[]): Promise<void> {
  for (const trigger of TRIGGERS) await trigger.roundClosing?.(play);
  for (const card of cardsOut(play.draft)) {
    const stays = card.place === "faceDown" && staying.some(({ laid }) => laid.card === card.id);
    if (card.place !== "discard" && !stays) moveCard(play, card, DISCARD);
  }
  for (const trigger of TRIGGERS) await trigger.roundEnd?.(play);
}

/** Goes to the lowest Initiative that has not had its turn. One that the count has passed, by Guard or by lateness, is next. */
export const callNext = defineProcedure(v.object({ after: v.number() }), {
  id: "tarot.callNext",
  gmOnly: true,

  async start(play, { after }) {
    const challenge = enterRound(play);
    const [waiting, idle] = [uncalled(play.draft), withoutInitiative(play.draft)];
    if (after !== challenge.call) throw new Refusal("PRIMROSE.Challenge.Refused.MovedOn");
    if (!waiting.length) throw new Refusal("PRIMROSE.Challenge.Refused.NobodyWaits");
    if (!after && idle.length)
      play.warnings.push(say("PRIMROSE.Challenge.Warn.NoInitiative", { names: namesOfFigures(idle) }));
    const lowest = Math.min(...waiting.map(({ initiative }) => valueOf(initiative)));
    const called = waiting.filter(({ initiative }) => valueOf(initiative) === lowest);
    const [count, call] = [Math.max(challenge.count, lowest), after + 1];
    setChallenge(play, { count, call });
    for (const figure of called) {
      revealInitiative(play, figure);
      updateFighter(play, figure.id, () => ({ calledAt: call }));
      for (const trigger of TRIGGERS) await trigger.turnStart?.(play, figure);
    }
    return say("PRIMROSE.Challenge.Step.Count", { count, names: namesOfFigures(called) });
  },
});

export const nextRound = defineProcedure(v.object({ after: v.number() }), {
  id: "tarot.nextRound",
  gmOnly: true,

  async start(play, { after }) {
    const { round } = enterRound(play);
    if (after !== round) throw new Refusal("PRIMROSE.Challenge.Refused.MovedOn");
    const waiting = uncalled(play.draft);
    if (waiting.length) play.warnings.push(say("PRIMROSE.Challenge.Warn.Uncalled", { names: namesOfFigures(waiting) }));
    const title = announce(
      play,
      say("PRIMROSE.Challenge.Round", { round: round + 1 }),
      CHALLENGE_ICON,
      say("PRIMROSE.Challenge.NewHands"),
    );
    await closeRound(play, figuresIn(play.draft));
    await openRound(
      play,
      round + 1,
      (challengeIn(play.draft)?.fighters ?? []).filter(({ id }) => play.draft.read(id)),
    );
    return title;
  },

  choices: openOffers,
  describe: describeAnnouncement,
});
