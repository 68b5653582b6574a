import { spanInWords, UNITS } from "../../../rules/common/clock.ts";
import { MAX_LINE } from "../../../rules/common/input.ts";
import { rowInWords } from "../../../rules/common/roll-tables.ts";
import { say, type Phrase } from "../../../rules/common/text.ts";
import type { RollTable } from "../../../rules/common/world.ts";
import { inNumerals } from "../../../rules/tarot/card-names.ts";
import { bandName, BANDS } from "../../../rules/tarot/crawl/bands.ts";
import { PACES } from "../../../rules/tarot/crawl/crawling.ts";
import { crawlIn, isListed, WATCH_LENGTHS } from "../../../rules/tarot/crawl/state.ts";
import { crossingOf, rowFor, TABLE_USES } from "../../../rules/tarot/crawl/tables.ts";
import { store } from "../../common/ledger/store.ts";
import { tablesFor } from "../../common/table-options.ts";
import { hasRealDeck } from "../fate/feature.ts";

export type Found = { table?: RollTable; problem?: Phrase };

function bandsOf(table: RollTable): object[] {
  return BANDS.map(({ id, low, high }) => ({
    id,
    name: bandName(id),
    isFixed: id === "gutter",
    rows: Array.from({ length: high - low + 1 }, (_, index) => low + index).map((value) => {
      const row = rowFor(table, value);
      const text = row ? rowInWords(row) : "";
      return {
        value,
        numeral: inNumerals(value),
        name: row?.name.length ? row.name : text,
        text,
        isCrossed: isListed(store, "crossed", crossingOf(table, value)),
      };
    }),
  }));
}

/** What only a GM is given. */
export function grinderContext({ table, problem }: Found): object {
  const crawl = crawlIn(store);
  return {
    name: table?.name,
    bands: table && bandsOf(table),
    problem,
    mayRestock: crawl.crossed.length > 0,
    paces: PACES.map((id) => ({
      id,
      isMain: id === "watch",
      label: say(`PRIMROSE.Crawl.Pace.${id}`),
      hint: say(`PRIMROSE.Crawl.PaceHint.${id}`),
    })),
    hasRealDeck: hasRealDeck(),
    limit: MAX_LINE,
    tables: TABLE_USES.map((use) => ({
      use,
      label: say(`PRIMROSE.Crawl.Table.${use}`),
      options: tablesFor(crawl[use]).map((option) => ({ ...option, isChosen: option.uuid === crawl[use] })),
    })),
    lengths: WATCH_LENGTHS.map((minutes) => ({
      minutes,
      label: spanInWords(minutes * UNITS.minutes),
      isChosen: minutes === crawl.watch,
    })),
  };
}
