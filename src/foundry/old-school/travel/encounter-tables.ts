import { tableProblem } from "../../../rules/common/roll-tables.ts";
import { say } from "../../../rules/common/text.ts";
import { partyIn, type Party } from "../../../rules/old-school/party.ts";
import { usualChance } from "../../../rules/old-school/travel/encounter.ts";
import { PLACES, type Place } from "../../../rules/old-school/travel/journey.ts";
import { rowsOf } from "../../common/ledger/roll-tables.ts";
import { docOf } from "../../common/ledger/store.ts";
import { tablesFor } from "../../common/table-options.ts";
import { dataOf, isElement } from "../../common/windows/controls.ts";
import { inform, warn } from "../../common/words.ts";
import type { Drop } from "../../common/feature.ts";

const CHANCES = [1, 2, 3, 4, 5, 6];

function slot(place: Place, chosen: string): object {
  const table = game.tables.find(({ uuid }) => uuid === chosen);
  return {
    place,
    label: say(`PRIMROSE.Encounter.Table.${place}`),
    options: tablesFor(chosen).map((option) => ({ ...option, isChosen: option.uuid === chosen })),
    problem: table && tableProblem(rowsOf(table)),
  };
}

export function encounterContext(party: Party): object {
  const { referee, journey } = party;
  return {
    slots: PLACES.map((place) => slot(place, referee[place])),
    usual: usualChance(party),
    chances: CHANCES.map((chance) => ({ chance, isChosen: chance === referee.chance })),
    leads: referee.leads,
    hasTable: !!referee[journey.place],
  };
}

/** It serves the place on whose field it lands, or else the one where the party is. */
export function dropEncounterTable({
  actor,
  dropped,
  event,
}: Drop<RollTable.Implementation>): Promise<unknown> | undefined {
  const party = partyIn(docOf(actor));
  if (!party) return undefined;
  if (!game.user.isGM) {
    warn(say("PRIMROSE.Refused.GMOnly"));
    return Promise.resolve();
  }
  const aimedAt = isElement(event.target) ? dataOf(event.target, "place") : "";
  const place = PLACES.find((id) => id === aimedAt) ?? party.journey.place;
  return actor.update({ system: { referee: { [place]: dropped.uuid } } }).then(() => {
    inform(say(`PRIMROSE.Encounter.Chosen.${place}`, { name: dropped.name }));
  });
}
