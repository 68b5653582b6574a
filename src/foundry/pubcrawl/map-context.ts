import { listOf, say } from "../../rules/common/text.ts";
import { crewIn, nightIn, type Crewmate } from "../../rules/pubcrawl/night.ts";
import { pubsIn } from "../../rules/pubcrawl/pub.ts";
import { areTogether, routeBetween, turnsInWords } from "../../rules/pubcrawl/travel.ts";
import { store } from "../common/ledger/store.ts";
import { whereabouts } from "./crew-context.ts";
import { along, cavernAt, onTheWay, tunnelBetween, withinFrame, type Spot } from "./map-drawing.ts";

/** A pub's crew stands this far above the middle of its sign. */
const ABOVE_SIGN = 14;

type Mapped = Spot & { id: string; name: string };

function standingPlace(pubs: Mapped[], { at, to, turnsLeft }: Crewmate): Spot | undefined {
  const [from, goal] = [at, to].map((wanted) => pubs.find(({ id }) => id === wanted));
  if (!from || !goal) return from && { x: from.x, y: from.y - ABOVE_SIGN };
  const turns = Math.max(turnsLeft, routeBetween(store, at, to)?.turns ?? 1);
  return onTheWay(from, goal, turns - turnsLeft, turns);
}

function huddles(pubs: Mapped[]): object[] {
  const crew = crewIn(store);
  const leaders = crew.filter((mate) => crew.find((other) => areTogether(mate, other)) === mate);
  return leaders.flatMap((leader) => {
    const [spot, together] = [standingPlace(pubs, leader), crew.filter((mate) => areTogether(mate, leader))];
    const label = say("PRIMROSE.Pubcrawl.WhoWhere", {
      where: whereabouts(leader),
      names: listOf(together.map(({ name }) => name)),
    });
    const faces = together.map(({ uuid, name }) => ({ img: store.read(uuid)?.img, initial: Array.from(name)[0] }));
    return spot ? [{ ...spot, id: leader.id, label, faces }] : [];
  });
}

export function mapContext(chosen: string): object {
  const { routes, visited, isOn } = nightIn(store);
  const pubs = pubsIn(store).map(({ _id: id, name, img, system }) => ({ id, name, img, ...withinFrame(system) }));
  const tunnels = routes.flatMap(({ id, turns, ...ends }) => {
    const [from, to] = [ends.from, ends.to].map((end) => pubs.find((pub) => pub.id === end));
    if (!from || !to) return [];
    const label = say("PRIMROSE.Pubcrawl.Map.Route", { from: from.name, to: to.name, turns: turnsInWords(turns) });
    return [{ id, turns, label, path: tunnelBetween(from, to), ...along(from, to, 0.5) }];
  });
  return {
    tunnels,
    pubs: pubs.map((pub) => ({
      ...pub,
      path: cavernAt(pub),
      isChosen: pub.id === chosen,
      isVisited: isOn && visited.includes(pub.id),
    })),
    huddles: huddles(pubs),
  };
}
