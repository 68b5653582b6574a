import type { Point, Spot, Tie } from "./web-layout.ts";

/** A tie, as it is drawn: an arrow from its holder. */
export interface Thread extends Tie {
  line: Point[];
  head: Point[];
  thickness: number;
  /** Where its count is written, if there is room. */
  badge?: Point;
}

export const BADGE_RADIUS = 9;

const SEGMENTS = 16;
/** The gap between an arrow and a portrait. */
const CLEARANCE = 3;
/** Places to try for a count, as parts of the way along its thread. */
const BADGE_PLACES = [0.12, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.88];

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** From `from`, so far towards `to` and so far to the right of that way. */
function step(from: Point, to: Point, ahead: number, right = 0): Point {
  const length = distance(from, to);
  const [x, y] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return { x: from.x + x * ahead - y * right, y: from.y + y * ahead + x * right };
}

/** Every thread bows to its right, which parts the two that run between one pair. */
function curve(from: Spot, to: Spot): (part: number) => Point {
  const length = distance(from, to);
  const bow = step(from, to, length / 2, Math.min(length / 5, 28));
  const [start, end] = [step(from, bow, from.radius + CLEARANCE), step(to, bow, to.radius + CLEARANCE)];
  return (part) => {
    const along = (axis: keyof Point): number =>
      (1 - part) ** 2 * start[axis] + 2 * part * (1 - part) * bow[axis] + part ** 2 * end[axis];
    return { x: along("x"), y: along("y") };
  };
}

/** Whether a count here would touch her portrait, or the name that hangs under it. */
function covers(point: Point, spot: Spot): boolean {
  const below = point.y - spot.y - spot.radius;
  const isOnName = spot.side === "below" && Math.abs(point.x - spot.x) < 44 && below > 0 && below < 30;
  return isOnName || distance(point, spot) < spot.radius + BADGE_RADIUS;
}

/** The best place first. Threads bunch in the middle, so a count leans towards the rim. */
function badgePlaces(from: Spot, to: Spot): number[] {
  const best = 0.5 + 0.2 * (Number(from.side === "below") - Number(to.side === "below"));
  return [...BADGE_PLACES].sort((a, b) => Math.abs(a - best) - Math.abs(b - best));
}

/** Draws the ties between those who have a spot. When counts compete for room, the earlier tie wins. */
export function spinThreads(spots: readonly Spot[], ties: readonly Tie[]): Thread[] {
  const badges: Point[] = [];
  const isFree = (point: Point): boolean =>
    !spots.some((spot) => covers(point, spot)) && badges.every((badge) => distance(point, badge) >= 2 * BADGE_RADIUS);

  return ties.flatMap((tie) => {
    const [from, to] = [tie.from, tie.to].map((id) => spots.find((spot) => spot.id === id));
    if (!from || !to || from === to) return [];
    const at = curve(from, to);
    const thickness = 0.5 + 0.8 * Math.min(tie.count, 5);
    const [tip, behind, size] = [at(1), at(0.9), 6 + thickness];
    const head = [tip, step(tip, behind, size, size / 2), step(tip, behind, size, -size / 2)];
    // The line stops inside the head, or its blunt end would hide the point.
    const points = Array.from({ length: SEGMENTS }, (_, index) => at(index / SEGMENTS));
    const line = [...points.filter((point) => distance(point, tip) > size), step(tip, behind, size - 1)];
    const badge = badgePlaces(from, to).map(at).find(isFree);
    if (badge) badges.push(badge);
    return [{ ...tie, line, head, thickness, badge }];
  });
}
