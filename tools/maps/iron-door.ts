/** The rooms of the starter adventure. The players' plan leaves out whatever is red on the GM's. */
import { benches, billow, cafeTable, crescent, GOBLET, HANGED, tree, WINGED_EYE } from "./furniture.ts";
import { door, masonry } from "./masonry.ts";
import { at, box, disc, drawn, FLOOR, INK, line, PAPER, type Point, px, RED, times, words } from "./shapes.ts";

const SIZE: Point = [28, 21];
const TREE: Point = [23, 9.3];
const [WOOD, STONE, DUNG] = ['fill="#e3cfa4"', 'fill="#e8e2d0"', "#b79b6c"];
const CAPTION = `fill="${INK}" font-style="italic" text-anchor="middle"`;

const FLOORS = [
  ...[box(5, 15, 1.1, 1), box(6, 14, 3, 3), box(7, 11, 1, 3.1)],
  ...[disc(7.5, 8, 3.5), box(7, 2, 1, 3), box(10.8, 7.8, 2.3, 0.4)],
  ...[box(13, 6, 3, 3), box(14, 8.9, 1, 2.2), box(12, 11, 6, 4), box(13, 14.9, 1, 1.2), box(12, 16, 2, 1.5)],
  ...[box(17, 3, 1, 8.1), box(17, 3, 3.1, 1), box(20, 2, 6, 9), disc(23, 11, 3)],
];

const ROOMS: [name: string, at: Point][] = [
  ["Porter’s lodge", [6.75, 16.3]],
  ["Round room", [7.5, 9.5]],
  ["Property room", [15.3, 8.3]],
  ["Bar", [16.6, 12.5]],
  ["The tree", [23, 3.3]],
];

/** It is in another world from the rest, so it has timber where they have rock. */
function attic(): string {
  const boards = times(11, (index) =>
    line(
      [
        [1.5, 14.25 + index / 4],
        [5, 14.25 + index / 4],
      ],
      'stroke="#b59d6c"',
    ),
  );
  const rungs = times(4, (index) =>
    line(
      [
        [1.85, 16.15 + index * 0.16],
        [2.35, 16.15 + index * 0.16],
      ],
      `stroke="${FLOOR}"`,
    ),
  );
  return `${drawn(box(1.5, 14, 3.5, 3), 'fill="#f0e0b8" stroke="none"')}<g stroke-width="1">${boards}</g>
${drawn(box(1.5, 14, 3.5, 3), 'stroke-width="9"')}${drawn(box(1.5, 14, 3.5, 3), 'stroke="#c9a865" stroke-width="4"')}
${drawn(box(1.75, 16, 0.7, 0.75), `fill="${INK}"`)}${rungs}
${drawn(box(3.9, 14.2, 0.85, 0.45), WOOD)}${drawn(box(3.6, 16.3, 1.1, 0.5), WOOD)}${drawn(box(4.4, 16.38, 0.22, 0.34), `fill="${FLOOR}"`)}
${words([3.1, 13.6], "Tull’s attic", 24, CAPTION)}${door([5.05, 15.5], 0, INK)}`;
}

function fittings(): string {
  const holes = times(6, (index) => drawn(box(8.68, 14.6 + index * 0.3, 0.3, 0.3), WOOD));
  const dais = [1.5, 1.2, 0.9].map((radius) => drawn(disc(7.5, 4.5, radius), STONE)).join("");
  const stairs = times(9, (index) =>
    line([
      [7.08, 2.2 + index / 4],
      [7.92, 2.2 + index / 4],
    ]),
  );
  const cleats = times(3, (index) => drawn(disc(4.42, 7.6 + index * 0.4, 0.07), `fill="${INK}"`));
  return [
    holes + drawn(box(8.05, 14.7, 0.28, 1.7), WOOD),
    `<clipPath id="round">${drawn(disc(7.5, 8, 3.5))}</clipPath><g clip-path="url(#round)">${dais}</g>`,
    stairs + door([7.5, 4.5], 90) + crescent([7.55, 5], 1.1) + words([7.5, 1.1], "Up to the stage", 24, CAPTION),
    drawn(box(4.3, 7.3, 0.24, 1.4), WOOD) + cleats,
    drawn(box(13.7, 6.4, 1.6, 0.75), WOOD) + door([14.5, 9.1], 90) + door([13.5, 15.1], 90),
    drawn(box(14.3, 13.85, 3.4, 0.55), STONE) +
      [cafeTable([12.8, 11.9]), cafeTable([13, 13.5]), cafeTable([14.9, 12.4])].join(""),
    benches(TREE, [2.7, 3.3, 3.9, 4.45]) + tree(TREE),
  ].join("\n");
}

function badge(point: Point, number: number): string {
  const digit = words([0, 0.2], String(number), 29, 'fill="#fff" font-weight="bold" text-anchor="middle"');
  return at(point, `<circle r="19" fill="${RED}" stroke="${FLOOR}" stroke-width="3"/>${digit}`);
}

function secrets(): string {
  const heaps = times(7, (index) =>
    billow([14.6 + index * 0.47, 14.15], 0.3 + (index % 3) * 0.05, 7, DUNG, index + 300),
  );
  const closet = times(4, (index) => billow([12.4 + index * 0.4, 17.05], 0.33, 7, DUNG, index + 700));
  const crawlway: Point[] = [
    [14.1, 16.7],
    [17, 16.9],
    [20, 16.4],
    [22.3, 15.6],
    [23, 14.3],
    [23, 11.7],
  ];
  const creatures = [
    ...[6.4, 7.5, 8.6].map((x) => at([x, 6.9], `<g transform="scale(1.3)">${HANGED}</g>`)),
    ...[at([6.75, 14.55], WINGED_EYE, -10), at([7.4, 15.3], WINGED_EYE, 12)],
    ...[at([15.5, 14.05], GOBLET, -15), at([16.5, 14.1], GOBLET, 20)],
    drawn(box(14.3, 6.62, 0.42, 0.3), `fill="${RED}"`),
  ];
  const note = CAPTION.replace(INK, RED);
  return `${heaps}${closet}<g stroke="${RED}" color="${RED}">${creatures.join("")}</g>
${line(crawlway, `stroke="${PAPER}" stroke-width="13"`)}${line(crawlway, `stroke="${RED}" stroke-width="4" stroke-dasharray="9 9"`)}
${words([19, 17.4], "The dogs’ crawlway", 24, note)}${words([10.35, 17], "Closet", 24, note)}
${ROOMS.map(([, point], index) => badge(point, index + 1)).join("")}`;
}

function key(): string {
  const entry = ([name]: (typeof ROOMS)[number], index: number): string => {
    const [x, y] = [16.2 + Math.floor(index / 2) * 4.1, 19.1 + (index % 2) * 0.8];
    const small = at([x, y], `<g transform="scale(.75)">${badge([0, 0], index + 1)}</g>`);
    return small + words([x + 0.45, y + 0.16], name, 23, `fill="${INK}"`);
  };
  return ROOMS.map(entry).join("");
}

function margins(): string {
  const bar = times(5, (index) => drawn(box(9.6 + index, 19.2, 1, 0.2), `fill="${index % 2 ? FLOOR : INK}"`));
  const compass = `<circle r="34"/><circle r="28" stroke-width=".8"/><path d="M0-52l9 52l-9 44l-9-44z" fill="${FLOOR}"/>
<path d="M0-52l9 52h-18z" fill="${INK}"/><path d="M-44 0h88"/>${words([0, -1.15], "N", 24, `fill="${INK}" text-anchor="middle"`)}`;
  return `${drawn(box(0.25, 0.25, 27.5, 20.5), 'stroke-width="4"')}${drawn(box(0.4, 0.4, 27.2, 20.2), 'stroke-width="1"')}
${line(
  [
    [0.4, 18.5],
    [27.6, 18.5],
  ],
  'stroke-width="1"',
)}${crescent([1.4, 19.5], 2.4)}
${words([2, 19.85], "The Iron Door", 50, `fill="${INK}" font-variant="small-caps"`)}
${bar}${words([12.1, 20.05], "One square is 10 feet", 23, CAPTION)}${at([2.2, 3], compass)}`;
}

export function ironDoorMap(isForGM: boolean): string {
  const [width, height] = [px(SIZE[0]), px(SIZE[1])];
  const motto = words([21.4, 19.7], "Artists are asked to use the stage door.", 28, CAPTION);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
<title>The rooms behind the iron door</title>${drawn(box(0, 0, ...SIZE), `fill="${PAPER}"`)}
<g fill="none" stroke="${INK}" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round" font-family="Georgia, 'Times New Roman', serif">
${masonry(FLOORS, SIZE)}${attic()}${fittings()}${margins()}${isForGM ? secrets() + key() : motto}</g></svg>\n`;
}
