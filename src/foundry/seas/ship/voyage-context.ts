import { timeInWords } from "../../../rules/common/clock.ts";
import { say, type Text } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { chanceNow } from "../../../rules/seas/chance.ts";
import { isBlank, oddsOf } from "../../../rules/seas/checks.ts";
import { ableCrew, helmOf } from "../../../rules/seas/crew.ts";
import { loadsNeeded } from "../../../rules/seas/hull.ts";
import { seaOf, watersOf, type Sea } from "../../../rules/seas/sea.ts";
import type { Ship } from "../../../rules/seas/ship.ts";
import { hindrance, MAX_WATCHES } from "../../../rules/seas/voyage.ts";
import { watchAt } from "../../../rules/seas/watch.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { offered } from "../form.ts";

/** For the GM's eyes: each of the sea's checks, at the odds of its next roll. */
function oddsRows(ship: Ship, sea: Sea): object[] {
  return sea.checks.map((check) => {
    const odds = oddsOf(ship, sea, check);
    const tags = [
      say(`PRIMROSE.SeaForm.When.${check.when}`),
      ...(check.needsSearch ? [say("PRIMROSE.Voyage.Odds.Searching")] : []),
      ...(check.cumulative ? [say("PRIMROSE.Voyage.Odds.Growing")] : []),
    ];
    const chance = say("PRIMROSE.Voyage.Odds.Chance", { chance: chanceNow(ship, odds), sides: odds.sides });
    return {
      name: check.name,
      chance,
      tags: isBlank(check) ? [say(`PRIMROSE.Voyage.Odds.Blank.${check.outcome}`)] : tags,
    };
  });
}

function whereabouts(doc: Doc, ship: Ship): Text {
  if (ship.inPort) return say("PRIMROSE.Voyage.InPort");
  const helm = helmOf(ledger().context, doc);
  return helm ? say("PRIMROSE.Voyage.AtHelm", { name: helm.name }) : say("PRIMROSE.Voyage.NoHelm");
}

export function voyageContext(doc: Doc, ship: Ship): object {
  const [{ context }, time, sea] = [ledger(), game.time.worldTime, seaOf(doc)];
  const { isDay, to } = watchAt(time);
  const fishers = [
    { id: "", label: say("PRIMROSE.Voyage.AnyHand") },
    ...ableCrew(context, doc).map(({ uuid, name }) => ({ id: uuid, label: name })),
  ];
  return {
    sea: sea && { id: sea._id, name: sea.name, epithet: sea.system.epithet, picture: sea.system.picture },
    now: timeInWords(time),
    whereabouts: whereabouts(doc, ship),
    nextWatch: say(isDay ? "PRIMROSE.Voyage.Sail.Day" : "PRIMROSE.Voyage.Sail.Night"),
    watchHint: say("PRIMROSE.Voyage.Sail.Hint", { time: timeInWords(to) }),
    maxDays: MAX_WATCHES / 2,
    hindrance: hindrance(context, doc),
    fishers: offered(fishers, fishers.find(({ id }) => id === ship.orders.fisher)?.id ?? ""),
    needsRepair: loadsNeeded(ship) > 0,
    odds: game.user.isGM && oddsRows(ship, watersOf(doc)),
  };
}
