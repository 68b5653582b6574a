import { openPlans, pendingRequests } from "../../../ledger/desks.ts";
import { nameOf } from "../../../ledger/planner.ts";
import type { ActionHead } from "../../../ledger/records.ts";
import type { Awaited } from "../../../ledger/survey.ts";
import { maySee } from "../../../rules/common/audience.ts";
import { chooserId } from "../../../rules/common/choice.ts";
import { cardKey } from "../../../rules/common/game-night.ts";
import { listOf, say, type Text } from "../../../rules/common/text.ts";
import { TABLE } from "../../../rules/common/world.ts";
import { viewer } from "../ledger/connection.ts";
import { waitingLine } from "../ledger/waiting.ts";
import { inWords } from "../words.ts";
import type { Sight } from "./lookout.ts";

/** "Morwen: Steal". What belongs to the Table goes by its title alone. */
export function headline({ world }: Sight, action: ActionHead, isSpoilt = false): Text {
  const home = world.read(action.home.uuid);
  const hidden = isSpoilt ? say("PRIMROSE.Card.Unreadable") : say("PRIMROSE.History.Hidden");
  const title = !isSpoilt && maySee(viewer(), action) ? action.title : hidden;
  return home?.type === TABLE
    ? title
    : say("PRIMROSE.Step.Chose", { name: home?.name ?? action.home.name, option: title });
}

export function awaitedRow(sight: Sight, { action, places }: Awaited, unfolded: string): object {
  const key = cardKey(action);
  const mayLook = !!places && maySee(viewer(), action);
  const seen = mayLook ? places.filter(({ choice }) => maySee(viewer(), choice)) : [];
  const choosers = new Map(seen.flatMap((place) => place.choosers).map((chooser) => [chooserId(chooser), chooser]));
  return {
    key,
    title: headline(sight, action, !places),
    prompt: seen.map(({ choice }) => choice.prompt).find(inWords),
    who: choosers.size > 0 && listOf([...choosers.values()].map(nameOf)),
    isHers: [...choosers.keys()].some((id) => id === "gm" || !sight.seats.owners(id).length),
    mayLook,
    isUnfolded: mayLook && key === unfolded,
  };
}

/** Steps that were cut off, and requests that no writer has taken up. */
export function paperwork(sight: Sight): { plans: object[]; requests: object[] } {
  const plans = openPlans(sight.seats);
  const unplanned = pendingRequests(sight.seats).filter((request) => !plans.some(({ key }) => key === request.key));
  return {
    plans: plans.map(({ key, plan }) => ({ key, title: headline(sight, plan.action) })),
    requests: unplanned.map((pending) => {
      const { home, action: id } = pending.request.order;
      const action = sight.archive.action(home, id);
      return { ...waitingLine(pending), title: action ? headline(sight, action) : sight.world.read(home)?.name };
    }),
  };
}
