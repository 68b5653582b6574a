import * as v from "valibot";
import { announce, describeAnnouncement } from "./announcement.ts";
import { line, wholeNumber } from "./input.ts";
import { defineProcedure } from "./rulebook.ts";
import { Refusal, say } from "./text.ts";
import { TABLE, type Doc } from "./world.ts";

/** What the Table keeps of the last game night to have ended. */
export type GameNight = {
  /** How many have. */
  ended: number;
  /** Its steps are those stamped after `since`, up to and including `until`. Both are real time, in milliseconds. */
  since: number;
  until: number;
  /** The cards that it left open, each by its `cardKey`. */
  spared: string[];
};

/** As many as fit in one request. */
export const MAX_SPARED = 400;

const NONE_YET: GameNight = { ended: 0, since: 0, until: 0, spared: [] };

export function gameNightOn(table: Doc | undefined): GameNight {
  return (table?.system.gameNight as GameNight | undefined) ?? NONE_YET;
}

export function cardKey({ home, id }: { home: { uuid: string }; id: string }): string {
  return `${home.uuid} ${id}`;
}

/** Whether a step belongs to a night that has ended. */
export function isBygone({ ended, until }: GameNight, { at = 0 }: { at?: number }): boolean {
  return ended > 0 && at <= until;
}

const count = wholeNumber(1, Number.MAX_SAFE_INTEGER);
const ending = v.object({ night: count, until: count, spared: v.pipe(v.array(line), v.maxLength(MAX_SPARED)) });

/**
 * One write closes every card and ends players' Undo, since the ledger reads both against it. So one Undo gives all back.
 * `night` is the number on the GM's button, so two GMs end it once.
 */
export const endGameNight = defineProcedure(ending, {
  id: "common.endGameNight",
  gmOnly: true,
  start(play, { night, until, spared }) {
    const table = play.require(play.home.uuid);
    const last = gameNightOn(table);
    if (table.type !== TABLE) throw new Refusal("PRIMROSE.Night.Refused.NotTable");
    if (night !== last.ended + 1) throw new Refusal("PRIMROSE.Night.Refused.Moved", { night: last.ended + 1 });
    const next: GameNight = { ended: night, since: last.until, until: Math.max(until, last.until + 1), spared };
    play.draft.setAll(table.uuid, "gameNight", next);
    play.note(say("PRIMROSE.Night.Note"));
    return announce(play, say("PRIMROSE.Night.Ended", { night }), "systems/primrose/icons/night-sleep.svg");
  },
  describe: describeAnnouncement,
});
