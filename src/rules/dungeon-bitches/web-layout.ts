/** Where everyone stands in the web of Bonds, in pixels. */

export type Point = { x: number; y: number };

/** The Bonds that one person holds on another. */
export type Tie = { from: string; to: string; count: number };

/** `side` is where her name goes: outwards on the rim, and below in the middle. */
export type Spot = Point & { id: string; radius: number; side: "left" | "right" | "below" };

export interface Layout {
  width: number;
  height: number;
  spots: Spot[];
}

export const WIDTH = 660;
/** The least room that one name on the rim takes, from top to bottom. */
export const ROW = 27;
/** The most people who fit in the middle. Any more join the rim. */
export const MOST_INNER = 8;

const LEAST_HEIGHT = 500;
const MARGIN = 10;
const RIM = 200;
const INNER_RADIUS = 22;

function innerRing(ids: readonly string[], centre: Point, isAlone: boolean): Spot[] {
  const reach = ids.length === 1 ? { x: 0, y: 0 } : isAlone ? { x: 170, y: 170 } : { x: 92, y: 140 };
  return ids.map((id, index) => {
    const angle = (2 * Math.PI * index) / ids.length;
    const [x, y] = [centre.x + reach.x * Math.sin(angle), centre.y - reach.y * Math.cos(angle)];
    return { id, x, y, radius: INNER_RADIUS, side: "below" };
  });
}

/** Where her ties draw her. Their counts play no part, so that nobody moves when a count changes. */
function pullOn(id: string, ties: readonly Tie[], inner: readonly Spot[], centre: Point): Point {
  const anchors = inner.filter((spot) =>
    ties.some(({ from, to }) => (from === id && to === spot.id) || (to === id && from === spot.id)),
  );
  const mean = (axis: keyof Point): number => anchors.reduce((sum, spot) => sum + spot[axis], 0) / anchors.length;
  return anchors.length ? { x: Math.round(mean("x")), y: Math.round(mean("y")) } : centre;
}

/** One side of the rim. It is spaced by rows and not by angles, so that level names never overlap. */
function arc(ids: readonly string[], side: "left" | "right", centre: Point): Spot[] {
  const span = 2 * (centre.y - MARGIN);
  const row = span / ids.length;
  return ids.map((id, index) => {
    const drop = (index + 0.5) * row - span / 2;
    const reach = RIM * Math.sqrt(1 - (drop / (0.58 * span)) ** 2);
    const radius = row >= 2 * ROW ? 18 : 12;
    return { id, x: centre.x + (side === "left" ? -reach : reach), y: centre.y + drop, radius, side };
  });
}

/** Sets `middle` in a ring, and `others` round them, each near those to whom she is tied. It grows taller to fit. */
export function layOut(middle: readonly string[], others: readonly string[], ties: readonly Tie[]): Layout {
  const outer = [...middle.slice(MOST_INNER), ...others];
  const half = Math.ceil(outer.length / 2);
  const height = Math.max(LEAST_HEIGHT, half * ROW + 2 * MARGIN);
  const centre = { x: WIDTH / 2, y: height / 2 };
  const inner = innerRing(middle.slice(0, MOST_INNER), centre, !outer.length);

  const pulled = outer.map((id) => ({ id, ...pullOn(id, ties, inner, centre) })).sort((a, b) => a.x - b.x);
  const downwards = (side: typeof pulled): string[] => side.sort((a, b) => a.y - b.y).map(({ id }) => id);
  const rim = [
    ...arc(downwards(pulled.slice(0, half)), "left", centre),
    ...arc(downwards(pulled.slice(half)), "right", centre),
  ];
  return { width: WIDTH, height, spots: [...inner, ...rim] };
}
