/** A map is laid out in squares of its grid, and drawn in pixels. */
export const SQUARE = 50;
export const [INK, PAPER, FLOOR, RED] = ["#23201c", "#f3ecd9", "#fffdf6", "#9c2318"];

export type Point = [x: number, y: number];
export type Shape = { box: [x: number, y: number, width: number, height: number] } | { centre: Point; radius: number };

export function px(squares: number): string {
  return String(Math.round(squares * SQUARE * 10) / 10);
}

export function box(x: number, y: number, width: number, height: number): Shape {
  return { box: [x, y, width, height] };
}

export function disc(x: number, y: number, radius: number): Shape {
  return { centre: [x, y], radius };
}

export function drawn(shape: Shape, attributes = ""): string {
  if ("radius" in shape) {
    return `<circle cx="${px(shape.centre[0])}" cy="${px(shape.centre[1])}" r="${px(shape.radius)}" ${attributes}/>`;
  }
  const [x, y, width, height] = shape.box;
  return `<rect x="${px(x)}" y="${px(y)}" width="${px(width)}" height="${px(height)}" ${attributes}/>`;
}

export function line(points: Point[], attributes = ""): string {
  return `<path d="M${points.map(([x, y]) => `${px(x)} ${px(y)}`).join("L")}" fill="none" ${attributes}/>`;
}

/** Draws in pixels around a point. */
export function at([x, y]: Point, body: string, degrees = 0): string {
  return `<g transform="translate(${px(x)} ${px(y)})${degrees ? ` rotate(${degrees.toFixed(0)})` : ""}">${body}</g>`;
}

export function words([x, y]: Point, text: string, size: number, attributes = ""): string {
  return `<text x="${px(x)}" y="${px(y)}" font-size="${String(size)}" stroke="none" ${attributes}>${text}</text>`;
}

/** Negative inside the shape. */
export function distanceTo(shape: Shape, [x, y]: Point): number {
  if ("radius" in shape) return Math.hypot(x - shape.centre[0], y - shape.centre[1]) - shape.radius;
  const [left, top, width, height] = shape.box;
  const [dx, dy] = [Math.max(left - x, x - left - width), Math.max(top - y, y - top - height)];
  return Math.hypot(Math.max(dx, 0), Math.max(dy, 0)) + Math.min(Math.max(dx, dy), 0);
}

export function around([x, y]: Point, radius: number, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
}

export function times(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join("");
}

/** The same wobble on every build. */
export function steadyRandom(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}
