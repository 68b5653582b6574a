import { count, flag, group, list, text, texts, whole, wholes } from "../common/fields.ts";

/** What the pubcrawl keeps on the Table, besides the pubs, which are its Items. */
export const pubcrawlTableSchema = () => ({
  pubcrawl: group({
    isOn: flag(),
    turns: count(),
    closes: whole(0, {}),
    visited: texts(),
    routes: list({ id: text(), from: text(), to: text(), turns: whole(1, { min: 1 }) }),
    lineups: list({ id: text(), rows: wholes({ min: 0 }) }),
    crew: list({
      id: text(),
      uuid: text(),
      name: text(),
      at: text(),
      to: text(),
      turnsLeft: count(),
      drink: text(),
      gulps: count(),
      full: count(),
      carried: flag(),
      bought: count(),
      onWater: flag(),
      watered: flag(),
      braced: flag(),
      playedBy: text(),
    }),
  }),
});
