/** The geometry of the map. Pubs are caverns and routes are tunnels, so a GM's own are drawn like the rest. */

/** From 0 to 100 each way. */
export type Spot = { x: number; y: number };

/** The drawing's own units, as in its template's `viewBox`. */
const [WIDTH, HEIGHT] = [440, 290];
const CAVERN = { width: 43, height: 33, corners: 16, roughness: 0.13 };
/** How far a tunnel bows, as a share of its length, and how far its walls stray, in the drawing's units. */
const TUNNEL = { bow: 0.1, pieces: 12, roughness: 1.8 };
/** The share of a tunnel that lies inside the cavern at each end. */
const MOUTH = 0.14;

/** From −1 to 1, and always the same for the same place, so that the rock does not shift between drawings. */
function wobble({ x, y }: Spot, index: number): number {
  return Math.sin(x * 12.9 + y * 78.2 + index * index * 37.7);
}

function inDrawing({ x, y }: Spot): Spot {
  return { x: (x * WIDTH) / 100, y: (y * HEIGHT) / 100 };
}

function pathThrough(points: Spot[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

/** Far enough from the edge for its sign and its name. */
export function withinFrame({ x, y }: Spot): Spot {
  return { x: Math.min(Math.max(x, 10), 90), y: Math.min(Math.max(y, 19), 85) };
}

export function cavernAt(spot: Spot): string {
  const { x, y } = inDrawing(spot);
  const corners = Array.from({ length: CAVERN.corners }, (_, index) => {
    const [angle, reach] = [(index * 2 * Math.PI) / CAVERN.corners, 1 + CAVERN.roughness * wobble(spot, index)];
    return { x: x + Math.cos(angle) * CAVERN.width * reach, y: y + Math.sin(angle) * CAVERN.height * reach };
  });
  return `${pathThrough(corners)}Z`;
}

/** The place this share of the way along a tunnel. It bows the same way whichever end is named first. */
export function along(from: Spot, to: Spot, share: number): Spot {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bow = Math.sin(share * Math.PI) * TUNNEL.bow * (Math.sign(dx) || Math.sign(dy));
  return { x: from.x + dx * share - dy * bow, y: from.y + dy * share + dx * bow };
}

export function tunnelBetween(from: Spot, to: Spot): string {
  const points = Array.from({ length: TUNNEL.pieces + 1 }, (_, index) => {
    const { x, y } = inDrawing(along(from, to, index / TUNNEL.pieces));
    return { x: x + TUNNEL.roughness * wobble(from, index), y: y + TUNNEL.roughness * wobble(to, index) };
  });
  return pathThrough(points);
}

/** Where someone stands who is about to walk this Turn of the route, counted from 0. */
export function onTheWay(from: Spot, to: Spot, walked: number, turns: number): Spot {
  return along(from, to, MOUTH + ((1 - 2 * MOUTH) * (walked + 0.5)) / turns);
}

/** The free place that is furthest from every pub. */
export function roomiestSpot(taken: Spot[]): Spot {
  const grid = [50, 30, 70, 12, 88].flatMap((x) => [50, 20, 80].map((y) => ({ x, y })));
  const room = ({ x, y }: Spot): number => Math.min(...taken.map((other) => Math.hypot(other.x - x, other.y - y)));
  return grid.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
}
