import type { Context } from "../../../ledger/context.ts";
import { Survey } from "../../../ledger/survey.ts";
import type { Outlook, Vantage } from "../../../rules/common/outlook.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { isPlayed } from "../games.ts";
import { everyHome } from "../ledger/actors.ts";
import { ledger } from "../ledger/connection.ts";
import { listen } from "../ledger/news.ts";
import { subjects } from "../subject.ts";

/** A subject's outlook, with the name of its look. */
export type Source = Outlook & { look: string };

/** The world at one moment. Nothing may be awaited while it is in use. */
export type Sight = Context &
  Vantage & {
    survey: Survey;
    homes: string[];
    /** Those of the games that are played here. */
    sources: Source[];
  };

const survey = new Survey();
let sources: Source[] = [];
let loading: Promise<void> | undefined;
let newsHeard = 0;

async function load(): Promise<void> {
  sources = await Promise.all(subjects.map(async (subject) => ({ ...(await subject.outlook()), look: subject.id })));
  // It goes on listening while the screen is closed, so that what the survey remembers stays true.
  listen(({ actors }) => {
    newsHeard++;
    for (const uuid of actors) survey.forget(uuid);
  });
}

export function postLookout(): Promise<void> {
  return (loading ??= load());
}

/** It rises whenever anything at the table changes. */
export function newsCount(): number {
  return newsHeard;
}

/** The directory and the last game night are read once, however many rules then ask for them. */
export function lookOut(): Sight {
  const { context } = ledger();
  const [actors, night] = [context.world.actors(), context.gameNight()];
  const byUuid = new Map(actors.map((doc) => [doc.uuid, doc]));
  return {
    ...context,
    world: {
      time: context.world.time,
      actors: () => actors,
      read: (uuid) => byUuid.get(uuid) ?? context.world.read(uuid),
    },
    gameNight: () => night,
    isFighting: game.combats.some(({ started }) => started),
    survey,
    homes: everyHome(),
    sources: sources.filter((source) => isPlayed(source.game)),
  };
}

export function sourceOf(sight: Sight, { type }: Doc): Source | undefined {
  return sight.sources.find(({ cast }) => type in cast);
}
