import { DOOM_PULL, type Totals } from "../../../rules/seas/perils/odds.ts";

/** The Maelstrom, drawn in a square of 100. One track winds from 0 at the rim to 40 at the eye. */

type Point = { x: number; y: number };

const [CENTRE, RIM, EYE, TURNS] = [50, 43, 12, 2];
const STEP = 0.25;

/** Pull and escape run side by side, this far from the track's middle. */
const LANE = 1.7;

const ARMS = 9;
const DEGREES_AN_HOUR = 25;

function polar(radius: number, turns: number): Point {
  const angle = 2 * Math.PI * turns;
  const rounded = (value: number): number => Math.round((CENTRE + value) * 100) / 100;
  return { x: rounded(radius * Math.sin(angle)), y: rounded(-radius * Math.cos(angle)) };
}

function along(total: number, outwards = 0): Point {
  const share = Math.min(total, DOOM_PULL) / DOOM_PULL;
  return polar(RIM - (RIM - EYE) * share + outwards, TURNS * share);
}

function line(points: Point[]): string {
  return points.map(({ x, y }) => `${String(x)},${String(y)}`).join(" ");
}

function upTo(total: number, outwards: number): string {
  const length = Math.min(total, DOOM_PULL) / STEP + 1;
  return line(Array.from({ length }, (_, index) => along(index * STEP, outwards)));
}

/** A streak of current, which tightens as it falls. */
function arm(index: number): string {
  const point = (share: number): Point => polar(CENTRE - (CENTRE - 5) * share, index / ARMS + 0.75 * share ** 1.6);
  return line(Array.from({ length: 31 }, (_, step) => point(step / 30)));
}

export function spiralOf({ pull, escape }: Totals, hours: number): object {
  const marks = Array.from({ length: DOOM_PULL + 1 }, (_, total) => total);
  return {
    turned: hours * DEGREES_AN_HOUR,
    arms: Array.from({ length: ARMS }, (_, index) => arm(index)),
    track: upTo(DOOM_PULL, 0),
    ticks: marks.map((total) => line([along(total, -2 * LANE), along(total, 2 * LANE)])),
    figures: marks
      .filter((total) => total % 10 === 0 && total < DOOM_PULL)
      .map((total) => ({ total, ...along(total, -7) })),
    pulled: pull > 0 && upTo(pull, -LANE),
    escaped: escape > 0 && upTo(escape, LANE),
    vessel: pull >= DOOM_PULL ? polar(0, 0) : along(pull),
    lifeline: escape > 0 && along(escape, 2 * LANE),
  };
}
