import {
  around,
  at,
  distanceTo,
  drawn,
  FLOOR,
  INK,
  PAPER,
  type Point,
  px,
  type Shape,
  SQUARE,
  steadyRandom,
  times,
} from "./shapes.ts";

const HATCH_SPACING = 0.33;
const HATCH_DEPTH = 0.52;

/** Each tuft of strokes hides those beneath it, as if the pen had stopped where it met them. */
const TUFT = `<g id="tuft"><path d="M-11-11h22v22h-22z" fill="${PAPER}" stroke="none"/>
<path d="M-11-8.4h21M-12-2.8h24M-11 2.8h23M-10 8.4h20" stroke-width="1.4"/></g>`;

function hatching(floors: Shape[], [width, height]: Point): string {
  const random = steadyRandom(7);
  const marks: { order: number; mark: string }[] = [];
  for (let y = 0; y < height; y += HATCH_SPACING) {
    for (let x = 0; x < width; x += HATCH_SPACING) {
      const point = around([x, y], random() * 0.08, random() * 360);
      const depth = Math.min(...floors.map((floor) => distanceTo(floor, point)));
      const reach = HATCH_DEPTH * (0.75 + random() * 0.5);
      const turn = (random() * 180).toFixed(0);
      if (depth > -0.1 && depth < reach) {
        const mark = `<use href="#tuft" transform="translate(${px(point[0])} ${px(point[1])})rotate(${turn})"/>`;
        marks.push({ order: random(), mark });
      } else if (depth > reach + 0.15 && depth < reach + 0.4 && random() < 0.22) {
        marks.push({ order: 1, mark: pebble(point, 1 + random() * 2.5, Number(turn)) });
      }
    }
  }
  return marks
    .sort((a, b) => a.order - b.order)
    .map(({ mark }) => mark)
    .join("");
}

function pebble(point: Point, size: number, degrees: number): string {
  return at(point, `<ellipse rx="${(size * 1.4).toFixed(1)}" ry="${size.toFixed(1)}" stroke-width="1"/>`, degrees);
}

/** Rock, walls, floor and grid. Shapes that touch or overlap are one space, with no wall between them. */
export function masonry(floors: Shape[], size: Point): string {
  const outline = floors.map((floor) => drawn(floor)).join("");
  const grid =
    times(size[0], (x) => `M${px(x)} 0V${px(size[1])}`) + times(size[1], (y) => `M0 ${px(y)}H${px(size[0])}`);
  return `<defs>${TUFT}<g id="floors">${outline}</g><clipPath id="indoors">${outline}</clipPath></defs>
${hatching(floors, size)}
<use href="#floors" stroke-width="10" stroke-linejoin="miter"/>
<g clip-path="url(#indoors)" stroke="none">
<use href="#floors" fill="#d9d3c3" stroke="#d9d3c3"/><use href="#floors" x="6" y="6" fill="${FLOOR}" stroke="${FLOOR}"/>
<path d="${grid}" stroke="#7d8794" stroke-width="1" stroke-dasharray="2 3"/></g>`;
}

/** Upright in a wall that runs north and south, unless it is turned. */
export function door(point: Point, degrees = 0, fill = FLOOR): string {
  const jambs = `<path d="M0 ${String(-SQUARE / 2)}v${String(SQUARE)}" stroke-width="7" stroke-linecap="butt"/>`;
  return at(point, `${jambs}<path d="M-6-16h12v32h-12z" fill="${fill}" stroke="${INK}" stroke-width="2.5"/>`, degrees);
}
