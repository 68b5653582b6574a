import { layOut, type Point, type Tie } from "../../../rules/dungeon-bitches/web-layout.ts";
import { spinThreads } from "../../../rules/dungeon-bitches/web-threads.ts";
import type { Holding, Person } from "./cast.ts";

/** With more threads than this, counts would bury the whole web, so only the thickness tells them. */
const MOST_COUNTS = 30;
/** A longer name may be cut short, and so is also given in a tooltip. */
const SHORT_NAME = 9;

function rounded({ x, y }: Point): Point {
  return { x: Math.round(x * 10) / 10, y: Math.round(y * 10) / 10 };
}

function svgPoints(points: Point[]): string {
  return points.map((point) => Object.values(rounded(point)).join(",")).join(" ");
}

/** What the template draws: the characters in the middle, or else the one in focus, and round them whoever is tied. */
export function drawing(people: Person[], holdings: Holding[], focus: Person | undefined): object {
  const ties = holdings.map(({ holder, on, count }): Tie => ({ from: holder.uuid, to: on.uuid, count }));
  const isTied = (uuid: string): boolean => ties.some(({ from, to }) => from === uuid || to === uuid);
  const inMiddle = focus ? [focus] : people.filter(({ kind }) => kind === "character");
  const middle = inMiddle.map(({ uuid }) => uuid);
  const others = people.map(({ uuid }) => uuid).filter((uuid) => !middle.includes(uuid) && isTied(uuid));
  const { width, height, spots } = layOut(middle, others, ties);
  const isCrowded = !focus && ties.length > MOST_COUNTS;

  return {
    width,
    height,
    isCrowded,
    nodes: spots.map((spot) => {
      const person = people.find(({ uuid }) => uuid === spot.id);
      const mayBeCut = (person?.name.length ?? 0) > SHORT_NAME;
      return { ...person, ...spot, ...rounded(spot), mayBeCut, isFocus: person === focus };
    }),
    threads: spinThreads(spots, ties).map(({ from, to, count, line, head, thickness, badge }) => ({
      from,
      to,
      count,
      thickness,
      tone: middle.includes(from) ? "hers" : "theirs",
      line: svgPoints(line),
      head: svgPoints(head),
      badge: badge && !isCrowded && rounded(badge),
    })),
  };
}
