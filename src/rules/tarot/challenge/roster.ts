import * as v from "valibot";
import { announce, describeAnnouncement, openOffers } from "../../common/announcement.ts";
import { MAX_ACTORS, uuids } from "../../common/input.ts";
import type { Play } from "../../common/play.ts";
import { defineProcedure } from "../../common/rulebook.ts";
import { Refusal, say } from "../../common/text.ts";
import { TABLE } from "../../common/world.ts";
import { DENIZEN } from "../adventurer.ts";
import { DISCARD, moveCard } from "../decks.ts";
import { gatherUp } from "./arms.ts";
import { discardFaceDown } from "./face-down.ts";
import { deal } from "./hands.ts";
import { giveUpInitiative } from "./initiative.ts";
import { disengage } from "./positions.ts";
import { CHALLENGE_ICON, closeRound, namesOfFigures, openRound, resetRound } from "./rounds.ts";
import {
  challengeIn,
  enterRound,
  figuresIn,
  GM_HAND,
  handOf,
  isAble,
  NOTHING_LAID,
  setChallenge,
  setListed,
  SIDES,
  type Fighter,
  type Figure,
  type Side,
} from "./state.ts";
import { tellOfMove, TRIGGERS } from "./triggers.ts";

const roster = v.object({ guild: uuids, foes: uuids });

/** The GM plays every foe and every denizen, even one on the guild's side, from her own hand. */
function fightersOf(play: Play, sides: Record<Side, string[]>): Fighter[] {
  const fighters = SIDES.flatMap((side) =>
    sides[side].map((id): Fighter => {
      const { type, name } = play.require(id);
      if (type === TABLE || (side === "foes" && sides.guild.includes(id)))
        throw new Refusal("PRIMROSE.Challenge.Refused.CannotJoin", { name });
      const hand = side === "foes" || type === DENIZEN ? GM_HAND : id;
      const turn = { initiative: "", calledAt: 0, acted: false, stuns: 0 };
      return { id, side, hand, ...turn, zone: "", laid: NOTHING_LAID, unloaded: [], strays: [], dropped: [] };
    }),
  );
  if (!fighters.length) throw new Refusal("PRIMROSE.Refused.Nobody");
  if (fighters.length > MAX_ACTORS) throw new Refusal("PRIMROSE.Challenge.Refused.TooMany", { limit: MAX_ACTORS });
  return fighters;
}

export const beginChallenge = defineProcedure(roster, {
  id: "tarot.beginChallenge",
  gmOnly: true,

  async start(play, sides) {
    if (challengeIn(play.draft)) throw new Refusal("PRIMROSE.Challenge.Refused.AlreadyOn");
    const title = announce(play, say("PRIMROSE.Challenge.Begins"), CHALLENGE_ICON, say("PRIMROSE.Challenge.NewHands"));
    await openRound(play, 1, fightersOf(play, sides));
    return title;
  },

  choices: openOffers,
  describe: describeAnnouncement,
});

function leave(play: Play, figure: Figure): void {
  gatherUp(play, figure);
  tellOfMove(play, figure);
  giveUpInitiative(play, figure);
  discardFaceDown(play, figure);
  disengage(play, figure);
  setListed(play, "fighters", { id: figure.id }, false);
  if (figuresIn(play.draft).some(({ hand }) => hand === figure.hand)) return;
  for (const card of handOf(play.draft, figure.hand)) moveCard(play, card, DISCARD);
}

/** A newcomer is dealt her hand at once. The GM's grows only when it is next counted. */
export const changeRoster = defineProcedure(roster, {
  id: "tarot.changeRoster",
  gmOnly: true,

  async start(play, sides) {
    enterRound(play);
    const [before, wanted] = [figuresIn(play.draft), fightersOf(play, sides)];
    const isAmong = (fighters: Fighter[], { id, side }: Fighter): boolean =>
      fighters.some((each) => each.id === id && each.side === side);
    const leaving = before.filter((figure) => !isAmong(wanted, figure));
    for (const fighter of wanted.filter(({ id }) => !before.some((each) => each.id === id)))
      setListed(play, "fighters", fighter, true);
    for (const figure of leaving) leave(play, figure);
    // Whoever changed sides has just left, and comes back.
    for (const fighter of wanted) setListed(play, "fighters", fighter, true);

    const joining = figuresIn(play.draft).filter((figure) => !isAmong(before, figure));
    const undealt = joining.filter((figure) => isAble(figure) && !before.some(({ hand }) => hand === figure.hand));
    for (const holder of new Set(undealt.map(({ hand }) => hand))) await deal(play, holder);
    if (leaving.length) play.note(say("PRIMROSE.Challenge.Note.Leave", { names: namesOfFigures(leaving) }));
    if (joining.length) play.note(say("PRIMROSE.Challenge.Note.Join", { names: namesOfFigures(joining) }));
    return say("PRIMROSE.Challenge.Roster.Title");
  },
});

export const endChallenge = defineProcedure(v.object({}), {
  id: "tarot.endChallenge",
  gmOnly: true,

  async start(play) {
    enterRound(play);
    const title = announce(play, say("PRIMROSE.Challenge.Ends"), CHALLENGE_ICON, say("PRIMROSE.Challenge.CardsBack"));
    for (const figure of figuresIn(play.draft)) gatherUp(play, figure);
    await closeRound(play, []);
    for (const trigger of TRIGGERS) trigger.challengeClosing?.(play);
    resetRound(play, 0, []);
    setChallenge(play, { engaged: [] });
    return title;
  },

  choices: openOffers,
  describe: describeAnnouncement,
});
