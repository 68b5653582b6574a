import { timeInWords } from "../../../rules/common/clock.ts";
import { sum } from "../../../rules/common/numbers.ts";
import { say } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import type { HouseRules } from "../../../rules/old-school/house-rules.ts";
import type { Party } from "../../../rules/old-school/party.ts";
import {
  distanceInWords,
  fraction,
  GAITS,
  GOING,
  PARTS,
  PLACES,
  TERRAINS,
  TURNS_BETWEEN_RESTS,
  type Journey,
} from "../../../rules/old-school/travel/journey.ts";
import { radiusOf } from "../../../rules/old-school/travel/light.ts";
import {
  isQuick,
  marchOf,
  measureOf,
  rateInWords,
  setterInWords,
  travellers,
} from "../../../rules/old-school/travel/march.ts";
import { eats, rationsOf } from "../../../rules/old-school/travel/rations.ts";
import { NIGHTLY_HEALING } from "../../../rules/old-school/travel/rest.ts";
import { store } from "../../common/ledger/store.ts";
import { inWords } from "../../common/words.ts";
import { inPercent } from "../play/explain.ts";
import { rulesInForce } from "../settings.ts";
import { encounterContext } from "./encounter-tables.ts";
import { lighting } from "./light-rows.ts";
import { memberRows } from "./member-rows.ts";

/** How many of the latest rooms or hexes are drawn. */
const TRAIL_LENGTH = 9;

/** How full each is, ending with the one that the party is crossing. */
function trail(parts: number): { percent: number }[] {
  const first = Math.max(0, Math.floor(parts / PARTS) - TRAIL_LENGTH + 1);
  return Array.from({ length: TRAIL_LENGTH }, (_, index) => ({
    percent: inPercent(Math.min(1, Math.max(0, parts / PARTS - first - index))),
  }));
}

function choices({ place, gait, terrain }: Journey): object {
  return {
    places: PLACES.map((id) => ({ id, label: say(`PRIMROSE.Journey.Place.${id}`), isChosen: id === place })),
    gaits: GAITS.map((id) => ({ id, label: say(`PRIMROSE.Journey.Gait.${id}`), isChosen: id === gait })),
    terrains: TERRAINS.map((id) => {
      const values = {
        name: say(`PRIMROSE.Journey.Terrain.${id}`),
        speed: fraction(Math.round(GOING[id].speed * PARTS)),
      };
      return { id, label: say("PRIMROSE.Journey.TerrainOption", values), isChosen: id === terrain };
    }),
  };
}

function larder(home: Doc, present: Doc[]): object {
  const holders = [home, ...present].filter(rationsOf);
  const [count, mouths] = [sum(holders.map(rationsOf)), present.filter(eats).length];
  const shares = holders.map((doc) => inWords(say("PRIMROSE.Rations.Held", { name: doc.name, count: rationsOf(doc) })));
  const hint = [inWords(say("PRIMROSE.Rations.Hint", { mouths })), ...shares].join(" ");
  return { count, hint, days: mouths && Math.floor(count / mouths), isShort: count < mouths };
}

function progress(journey: Journey, rules: HouseRules): object {
  const measure = measureOf(journey, rules);
  const parts = journey[measure];
  return {
    measure,
    hasBegun: parts > 0,
    soFar: distanceInWords(parts, measure),
    trail: rules.paceTable && trail(parts),
  };
}

export function journeyContext(home: Doc, party: Party): object {
  const { journey, referee } = party;
  const rules = rulesInForce();
  const [march, present] = [marchOf(store, party, rules), travellers(store, party)];
  const isUnderground = journey.place === "dungeon";
  return {
    partyMembers: memberRows(party, rules, march?.isHeldBack ? march.slowest : []),
    lighting: {
      ...lighting(present, true),
      isDark: isUnderground && present.length > 0 && !present.some((doc) => radiusOf(doc, store.time) > 0),
    },
    journey: {
      ...choices(journey),
      ...progress(journey, rules),
      isUnderground,
      clock: timeInWords(store.time),
      march: march && { rate: rateInWords(march, journey), setter: setterInWords(march), isStuck: !march.parts },
      isQuick: isQuick(journey, rules),
      rations: larder(home, present),
      sinceRest: journey.sinceRest,
      restAfter: TURNS_BETWEEN_RESTS,
      isRestDue: isUnderground && journey.sinceRest >= TURNS_BETWEEN_RESTS,
      healing: NIGHTLY_HEALING,
      isLed: referee.leads && !game.user.isGM,
    },
    encounters: game.user.isGM && encounterContext(party),
  };
}
