import { isAwaited } from "../../ledger/card-view.ts";
import { openPlaces } from "../../ledger/places.ts";
import { isUndone } from "../../ledger/story.ts";
import { UNITS } from "../../rules/common/clock.ts";
import { MAX_LINE } from "../../rules/common/input.ts";
import { isAway } from "../../rules/common/presence.ts";
import { say, type Text } from "../../rules/common/text.ts";
import { tableIn } from "../../rules/common/world.ts";
import { crewIn, hourInWords, isLastCall, nightIn, OPENING_HOUR, type Night } from "../../rules/pubcrawl/night.ts";
import { pubsIn, type PubItem } from "../../rules/pubcrawl/pub.ts";
import { isWorseForWear } from "../../rules/pubcrawl/sobriety.ts";
import { turnsTo } from "../../rules/pubcrawl/travel.ts";
import { ledger } from "../common/ledger/connection.ts";
import { store } from "../common/ledger/store.ts";
import { hasRealDeck } from "../tarot/fate/feature.ts";
import { crewmateContext, isMine, outsiders } from "./crew-context.ts";
import { mapContext } from "./map-context.ts";
import { pubContext } from "./pub-context.ts";

/** How far back the window looks for a card that still waits for someone. Older ones are in the chat. */
const RECENT_CARDS = 8;

/** The one that was clicked, or else where this user's character is bound. */
export function chosenPub(clicked: string): PubItem | undefined {
  const [pubs, crew] = [pubsIn(store), crewIn(store)];
  const mine = crew.find(({ uuid }) => game.actors.some((actor) => actor.uuid === uuid && actor.isOwner)) ?? crew[0];
  return [clicked, mine?.to, mine?.at].flatMap((id) => pubs.filter(({ _id }) => _id === id))[0] ?? pubs[0];
}

/** The ids of the night's latest card and of any that wait for an answer, newest first. */
export function cardsToShow(): string[] {
  const { context } = ledger();
  const homes = [tableIn(store), ...store.actors().filter((doc) => isWorseForWear(context, doc))];
  return homes.flatMap((home, place) =>
    (home ? context.archive.list(home.uuid, "actions") : [])
      .map(({ record }) => record)
      .filter((action) => action.procedure.startsWith("pubcrawl.") && !isUndone(action) && game.messages.has(action.id))
      .slice(0, RECENT_CARDS)
      .filter((action, index) => (!place && !index) || openPlaces(context, action).some(isAwaited))
      .map(({ id }) => id),
  );
}

function status(night: Night): Text {
  if (!night.isOn) return say("PRIMROSE.Pubcrawl.Status.Off");
  const values = {
    turn: night.turns + 1,
    call: hourInWords(night.closes - UNITS.hours),
    closes: hourInWords(night.closes),
  };
  return say(
    isLastCall(night, store.time) ? "PRIMROSE.Pubcrawl.Status.LastCall" : "PRIMROSE.Pubcrawl.Status.On",
    values,
  );
}

function rows({ isOn }: Night): object[] {
  const docs = store.actors();
  if (!isOn) return docs.filter((doc) => isWorseForWear(ledger().context, doc)).map((doc) => crewmateContext(doc));
  const crew = crewIn(store).flatMap((mate) =>
    docs.filter(({ uuid }) => uuid === mate.uuid).map((doc) => ({ doc, mate })),
  );
  return crew
    .sort((a, b) => Number(isMine(b.doc)) - Number(isMine(a.doc)))
    .map(({ doc, mate }) => crewmateContext(doc, mate));
}

export function crawlContext(clicked: string): object {
  const [night, pub, { isGM }] = [nightIn(store), chosenPub(clicked), game.user];
  const id = pub?._id ?? "";
  const joinAt = night.visited.includes(id) ? pub : pubsIn(store).find(({ _id }) => _id === night.visited.at(-1));
  return {
    isGM,
    isOn: night.isOn,
    turn: night.turns + 1,
    time: hourInWords(store.time),
    status: status(night),
    hasRealDeck: hasRealDeck(),
    limit: MAX_LINE,
    openingHour: OPENING_HOUR,
    map: mapContext(id),
    pub: pub && { ...pubContext(pub.name, pub.system), id },
    mayLead: crewIn(store).some((mate) => turnsTo(store, mate, id) !== undefined),
    crew: rows(night),
    outsiders: outsiders().map((doc) => ({ uuid: doc.uuid, name: doc.name, isHere: !isAway(doc) })),
    joinAt: joinAt && { id: joinAt._id, name: joinAt.name },
    cards: cardsToShow(),
  };
}
