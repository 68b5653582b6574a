import type { Awaited } from "../../../ledger/survey.ts";
import { viewTableHistory, type TableLine } from "../../../ledger/table-history.ts";
import { timeInWords } from "../../../rules/common/clock.ts";
import { TABLE } from "../../../rules/common/world.ts";
import { viewer } from "../ledger/connection.ts";
import { castIn, tileOf } from "./cast.ts";
import type { Sight } from "./lookout.ts";
import { recapOf } from "./recap.ts";
import { runningTimers, timerRow } from "./timers.ts";
import { awaitedRow, paperwork } from "./waiting-rows.ts";

/** How many rows each list begins with, and gains at each press of its button. */
export const PAGES = { cast: 20, awaited: 20, timers: 20, history: 30 };

/** A day at sea has dozens. */
const NOTES_SHOWN = 3;

export interface ScreenState {
  limits: typeof PAGES;
  /** The key of the card that is shown in place, or blank. */
  unfolded: string;
}

/** What is on screen. The buttons act on this, so that none reaches a card that the GM has not seen. */
export interface ScreenView {
  awaited: Awaited[];
  history: TableLine[];
  context: object;
}

function page<Row>(all: Row[], limit: number, draw: (row: Row) => object): object {
  return { rows: all.slice(0, limit).map(draw), count: all.length, hasMore: all.length > limit };
}

export function viewScreen(sight: Sight, { limits, unfolded }: ScreenState): ScreenView {
  const { world, survey, homes } = sight;
  const night = sight.gameNight();
  const awaited = survey.awaited(sight, homes);
  const history = viewTableHistory(sight, viewer(), sight, limits.history + 1);
  const firstBygone = history.find(({ isBygone }) => isBygone);
  const inPlay = castIn(sight).filter(({ doc }) => doc.system.archived !== true);
  const context = {
    night: night.ended + 1,
    time: timeInWords(world.time),
    lastNight: night.ended > 0 && { number: night.ended, hasRecap: !!recapOf(night) },
    cast: page(inPlay, limits.cast, (member) => tileOf(sight, member)),
    awaited: page(awaited, limits.awaited, (each) => awaitedRow(sight, each, unfolded)),
    ...paperwork(sight),
    timers: page(runningTimers(sight), limits.timers, (timer) => timerRow(timer, world.time)),
    history: page(history, limits.history, (line) => ({
      ...line,
      notes: line.notes.slice(0, NOTES_SHOWN),
      foldedNotes: line.notes.slice(NOTES_SHOWN),
      name: world.read(line.home.uuid)?.type !== TABLE && line.home.name,
      beginsBygone: line === firstBygone,
    })),
  };
  return { awaited, history, context };
}
