import { openPlans } from "../../../ledger/desks.ts";
import { openPlaces } from "../../../ledger/places.ts";
import type { ActionHead } from "../../../ledger/records.ts";
import { UNITS } from "../../../rules/common/clock.ts";
import { cardKey, endGameNight, MAX_SPARED } from "../../../rules/common/game-night.ts";
import { MAX_LINE } from "../../../rules/common/input.ts";
import { say, type Text } from "../../../rules/common/text.ts";
import { ledger } from "../ledger/connection.ts";
import { theTable } from "../table/table.ts";
import { prompt, type Entries } from "../windows/prompt.ts";
import { inBackground, warn } from "../words.ts";
import { lookOut, type Sight } from "./lookout.ts";
import { MAX_FOREWORD, recapOf, showRecap } from "./recap.ts";
import { headline } from "./waiting-rows.ts";

/** The form lists this many waiting cards. Any others are kept only if they are part of something under way. */
const MOST_LISTED = 50;

/** A stamp further ahead of this tab's clock is a mistake, and must not carry the night's end with it. */
const MOST_SKEW = UNITS.days * 1000;

function underWay(sight: Sight, { procedure, home }: ActionHead, isAwaited: boolean): Text | undefined {
  return sight.sources.map((source) => source.underWay?.(sight, { procedure, home, isAwaited })).find(Boolean);
}

/** What she ticked, and whatever she was not asked about that is unfinished or part of something under way. */
function spared(sight: Sight, entries: Entries): string[] {
  const { survey, homes, seats } = sight;
  const awaited = survey.awaited(sight, homes).map(({ action }) => action);
  const listed = entries.all("listed");
  const unlisted = awaited.filter((action) => !listed.includes(cardKey(action)) && underWay(sight, action, true));
  const offering = survey
    .current(sight, homes)
    .filter(
      (action) => underWay(sight, action, false) && !awaited.includes(action) && openPlaces(sight, action).length,
    );
  const others = [...openPlans(seats).map(({ plan }) => plan.action), ...unlisted, ...offering];
  return [...new Set([...entries.all("spare"), ...others.map(cardKey)])].slice(0, MAX_SPARED);
}

async function endNight(night: number, entries: Entries): Promise<true | undefined> {
  const telling = { title: entries.text("heading"), foreword: entries.text("foreword") };
  if (telling.foreword.length > MAX_FOREWORD) {
    warn(say("PRIMROSE.Night.Refused.TooLong", { limit: MAX_FOREWORD }));
    return undefined;
  }
  const { uuid } = await theTable();
  const [sight, now] = [lookOut(), Date.now()];
  const latest = sight.survey.dated(sight, sight.homes).find(({ stamp }) => stamp < now + MOST_SKEW)?.stamp ?? 0;
  const ending = { night, until: Math.max(now, latest), spared: spared(sight, entries) };
  // If it is refused or left waiting, the form stays open with what she wrote. Once it has applied, she can press again.
  const lacksOnlyRecap = sight.gameNight().ended === night && !recapOf(sight.gameNight());
  if (!lacksOnlyRecap && (await ledger().start(endGameNight, uuid, ending)).status !== "done") return undefined;
  inBackground(showRecap(telling));
  return true;
}

let asking: Promise<unknown> | undefined;

export function askToEndNight(): Promise<unknown> {
  const sight = lookOut();
  const night = sight.gameNight().ended + 1;
  const awaited = sight.survey.awaited(sight, sight.homes);
  const cards = awaited.slice(0, MOST_LISTED).map(({ action, places }) => ({
    key: cardKey(action),
    title: headline(sight, action, !places),
    underWay: underWay(sight, action, true),
  }));
  return (asking ??= prompt({
    title: "PRIMROSE.Night.Title",
    template: "systems/primrose/templates/common/screen-ending.hbs",
    width: 440,
    context: () => ({ night, cards, unlisted: awaited.length - cards.length, maxLine: MAX_LINE }),
    submit: (entries) => endNight(night, entries),
  }).finally(() => {
    asking = undefined;
  }));
}
