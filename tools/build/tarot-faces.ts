import { MAJOR_NAMES, inNumerals } from "../../src/rules/tarot/card-names.ts";
import { CARDS, suitOf, valueOf, type Suit } from "../../src/rules/tarot/cards.ts";
import { writeFile } from "../common/files.ts";
import type { Mention } from "../common/sources.ts";
import { iconBody } from "./icons.ts";

/** Draws the 78 cards and two backs, 300 by 500, from game-icons.net's set. */

const [GOLD, IVORY, NIGHT, WINE] = ["#c9a24a", "#f7efdc", "#1d1a3a", "#5a1428"];

const SUITS: Record<Suit, { icon: string; ink: string }> = {
  swords: { icon: "broadsword", ink: "#23364d" },
  pentacles: { icon: "pentacle", ink: "#1f5a37" },
  cups: { icon: "jeweled-chalice", ink: "#17548a" },
  wands: { icon: "crystal-wand", ink: "#8f2a16" },
};

const COURT = [
  { title: "Page", icon: "chess-pawn" },
  { title: "Knight", icon: "chess-knight" },
  { title: "Queen", icon: "chess-queen" },
  { title: "King", icon: "chess-king" },
];

const MAJOR_ICONS = [
  ...["jester-hat", "pointy-hat", "moon-orbit", "queen-crown", "stone-throne", "pope-crown", "lovers", "chariot"],
  ...["lion", "old-lantern", "ship-wheel", "scales", "hanging-spider", "grim-reaper", "pouring-chalice", "devil-mask"],
  ...["tower-fall", "polar-star", "moon", "sun", "trumpet-flag", "world"],
];

/** How many pips are in each row, for the values 1 to 10. */
const PIP_ROWS = ["1", "11", "111", "22", "212", "222", "232", "2222", "333", "3223"];

function text(words: string, y: number, size: number, fill: string): string {
  const font = `font-family="Georgia, 'Times New Roman', serif" font-weight="700" font-size="${size}"`;
  const squeeze = words.length * size > 400 ? ` textLength="236" lengthAdjust="spacingAndGlyphs"` : "";
  return `<text x="150" y="${y}" text-anchor="middle" fill="${fill}" ${font}${squeeze}>${words}</text>`;
}

function pips(value: number): string {
  const rows = (PIP_ROWS[value - 1] ?? "").split("").map(Number);
  const size = Math.min(200, 290 / rows.length - 6, 230 / Math.max(...rows) - 4);
  const centres = (count: number, middle: number): number[] =>
    Array.from({ length: count }, (_, index) => middle + (index - (count - 1) / 2) * (size + 6));
  const ys = centres(rows.length, 268);
  return rows.flatMap((count, row) => centres(count, 150).map((x) => use("suit", x, ys[row] ?? 0, size))).join("");
}

function use(id: string, x: number, y: number, size: number): string {
  return `<use href="#${id}" transform="translate(${x - size / 2} ${y - size / 2}) scale(${size / 512})"/>`;
}

function card(paper: string, ink: string, icons: Record<string, string>, body: string): string {
  const symbols = Object.entries(icons).map(
    ([id, name]) => `<g id="${id}">${iconBody(name).replaceAll("currentColor", ink)}</g>`,
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="500" viewBox="0 0 300 500"><defs>${symbols.join("")}</defs>`,
    `<rect width="300" height="500" rx="21" fill="${GOLD}"/><rect x="9" y="9" width="282" height="482" rx="13" fill="${paper}"/>`,
    `<rect x="19" y="19" width="262" height="462" rx="6" fill="none" stroke="${GOLD}" stroke-width="3"/>${body}</svg>\n`,
  ].join("");
}

/** The value is large, since a card in the chat log is the size of a thumb. */
function minor(suit: Suit, value: number): string {
  const { icon, ink } = SUITS[suit];
  const court = COURT[value - 11];
  const head = text(String(value), 108, 96, ink);
  const foot = text((court?.title ?? suit).toUpperCase(), 462, 40, ink);
  if (!court) return card(IVORY, ink, { suit: icon }, head + pips(value) + foot);
  return card(
    IVORY,
    ink,
    { suit: icon, figure: court.icon },
    head + use("figure", 150, 215, 190) + use("suit", 150, 366, 104) + foot,
  );
}

function major(value: number): string {
  const body = text(inNumerals(value), 108, 76, IVORY) + use("figure", 150, 268, 220);
  const name = text((MAJOR_NAMES[value] ?? "").toUpperCase(), 458, 38, IVORY);
  return card(NIGHT, GOLD, { figure: MAJOR_ICONS[value] ?? "" }, body + name);
}

function back(paper: string): string {
  const rings = [104, 116].map(
    (r) => `<circle cx="150" cy="250" r="${r}" fill="none" stroke="${GOLD}" stroke-width="3"/>`,
  );
  return card(
    paper,
    GOLD,
    { worm: "ouroboros", star: "polar-star" },
    rings.join("") + use("worm", 150, 250, 170) + use("star", 150, 76, 64) + use("star", 150, 424, 64),
  );
}

/** Draws them if anything mentions `cards/`, and returns the names of the icons that it used. */
export function drawTarotFaces(mentions: Mention[], outDir: string): string[] {
  if (!mentions.some(({ text: path }) => path.startsWith("cards/"))) return [];
  for (const id of [...CARDS.minor, ...CARDS.major]) {
    const suit = suitOf(id);
    writeFile(outDir, `cards/${id}.svg`, suit ? minor(suit, valueOf(id)) : major(valueOf(id)));
  }
  writeFile(outDir, "cards/back-minor.svg", back(WINE));
  writeFile(outDir, "cards/back-major.svg", back(NIGHT));
  return [...[...Object.values(SUITS), ...COURT].map(({ icon }) => icon), ...MAJOR_ICONS, "ouroboros"];
}
