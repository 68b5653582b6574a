import { tableProblem } from "../../../rules/common/roll-tables.ts";
import { say } from "../../../rules/common/text.ts";
import type { Ref } from "../../../rules/common/world.ts";
import { partyIn, type Party } from "../../../rules/old-school/party.ts";
import { usualChance } from "../../../rules/old-school/travel/encounter.ts";
import { PLACES, type Place } from "../../../rules/old-school/travel/journey.ts";
import { ofEverything } from "../../common/ledger/news.ts";
import { rowsOf } from "../../common/ledger/roll-tables.ts";
import { docOf } from "../../common/ledger/store.ts";
import { dataOf, isElement } from "../../common/windows/controls.ts";
import { inform, inWords, warn } from "../../common/words.ts";
import type { Drop } from "../../common/feature.ts";

const CHANCES = [1, 2, 3, 4, 5, 6];

/** The world's tables, and the chosen one if it lies in a compendium or is gone. */
function tablesFor(chosen: string): Ref[] {
  const listed = game.tables
    .map(({ uuid, name }) => ({ uuid, name }))
    .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
  if (!chosen || listed.some(({ uuid }) => uuid === chosen)) return listed;
  const found = foundry.utils.fromUuidSync(chosen, { strict: false });
  const name =
    found && "name" in found && typeof found.name === "string"
      ? found.name
      : inWords(say("PRIMROSE.Encounter.Deleted"));
  return [{ uuid: chosen, name }, ...listed];
}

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

/** A GM's party sheet lists the tables, and says what is wrong with one. */
export function followTables(): void {
  if (!game.user.isGM) return;
  for (const verb of ["create", "update", "delete"] as const) Hooks.on(`${verb}RollTable`, ofEverything);
  for (const verb of ["create", "delete"] as const) Hooks.on(`${verb}TableResult`, ofEverything);
}
