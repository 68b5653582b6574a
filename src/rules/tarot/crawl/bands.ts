import { say, type Text } from "../../common/text.ts";

/** The Meatgrinder's five kinds of row, by the majors that find them. */
export const BANDS = [
  { id: "gutter", low: 1, high: 5 },
  { id: "curiosity", low: 6, high: 10 },
  { id: "travel", low: 11, high: 15 },
  { id: "encounter", low: 16, high: 20 },
  { id: "rumour", low: 21, high: 21 },
] as const;
export type Band = (typeof BANDS)[number]["id"];

export function bandOf(value: number): Band {
  return BANDS.find(({ high }) => value <= high)?.id ?? "rumour";
}

export function bandName(band: Band): Text {
  return say(`PRIMROSE.Crawl.Band.${band}`);
}
