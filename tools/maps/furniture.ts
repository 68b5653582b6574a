import { around, at, disc, drawn, FLOOR, INK, type Point, px, steadyRandom, times } from "./shapes.ts";

/** A cloud's outline, for foliage and for heaps. */
export function billow(centre: Point, radius: number, bumps: number, fill: string, seed: number): string {
  const random = steadyRandom(seed);
  const points = Array.from({ length: bumps }, (_, index) =>
    around(centre, radius * (0.88 + random() * 0.2), ((index + random() * 0.4) * 360) / bumps),
  );
  const bump = px((radius * 3.6) / bumps);
  const steps = [...points, ...points.slice(0, 1)].map(([x, y]) => `${px(x)} ${px(y)}`);
  return `<path d="M${steps.join(`A${bump} ${bump} 0 0 1 `)}z" fill="${fill}" stroke-width="1.6"/>`;
}

export function tree(centre: Point): string {
  const random = steadyRandom(11);
  const root = (index: number): string => {
    const [angle, curl] = [index * 30 + random() * 14, (random() - 0.5) * 24];
    const spot = (reach: number, turn: number): string =>
      around(centre, reach, angle + turn)
        .map(px)
        .join(" ");
    const tip = spot(2 + random() * 0.4, curl);
    const path = `M${spot(1, -13)}Q${spot(1.8, -curl / 3 - 3)} ${tip}Q${spot(1.8, 3 - curl / 3)} ${spot(1, 13)}`;
    return `<path d="${path}" fill="#e8e2d0" stroke-width="1.4"/>`;
  };
  const bough = (index: number): string => billow(around(centre, 1, index * 51), 0.72, 10, "#dde6df", index + 900);
  const pear = (index: number): string => {
    const shape = `<path d="M0-8q3 0 3.5 5q5 9-3.5 9t-3.5-9q.5-5 3.5-5v-3" fill="#fff" stroke-width="1.3"/>`;
    return at(around(centre, index % 2 ? 1.3 : 0.55, index * 60 + 15), shape, random() * 60 - 30);
  };
  return times(12, root) + times(7, bough) + billow(centre, 0.95, 13, "#ecf2ec", 5000) + times(6, pear);
}

/** Curved rows that face a point from its north, with an aisle down the middle. */
export function benches(centre: Point, radii: number[]): string {
  const arc = (radius: number, from: number, to: number): string => {
    const [start, end] = [around(centre, radius, from), around(centre, radius, to)];
    const path = `M${start.map(px).join(" ")}A${px(radius)} ${px(radius)} 0 0 1 ${end.map(px).join(" ")}`;
    return `<g stroke-linecap="butt"><path d="${path}" stroke-width="12"/><path d="${path}" stroke="#e8e2d0" stroke-width="9"/></g>`;
  };
  return radii.map((radius) => arc(radius, 232, 263) + arc(radius, 277, 308)).join("");
}

export function cafeTable(centre: Point): string {
  const stool = (index: number): string => drawn(disc(...around(centre, 0.38, index * 120 + centre[0] * 70), 0.09));
  return `<g fill="${FLOOR}" stroke-width="1.5">${drawn(disc(...centre, 0.22))}${times(3, stool)}</g>`;
}

export function crescent(centre: Point, size: number, fill = INK): string {
  const shape = `<path d="M3-9.5A10 10 0 1 0 3 9.5A11 11 0 0 1 3-9.5z" fill="${fill}" stroke="none"/>`;
  return at(centre, `<g transform="scale(${String(size)})">${shape}</g>`);
}

export const HANGED = `<path d="M0-24v12" stroke-width="1"/><circle cy="-8" r="4" fill="${FLOOR}"/>
<path d="M-7 6l2-9h10l2 9M-4-3l-2 14h12l-2-14M-2 11v6M2 11v6" fill="${FLOOR}"/>`;

export const WINGED_EYE = `<path d="M-6-2q-7-9-15-4q4 2 3 7q4-2 6 2q3-3 6-1M6-2q7-9 15-4q-4 2-3 7q-4-2-6 2q-3-3-6-1" fill="${FLOOR}"/>
<circle r="7" fill="${FLOOR}"/><circle r="2.5" fill="currentColor"/>`;

export const GOBLET = `<path d="M-5-8h10q0 8-5 8t-5-8M0 0v6M-4 7h8" fill="${FLOOR}"/>`;
