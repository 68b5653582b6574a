import { listOf } from "../../../rules/common/text.ts";
import { DELVER, delverOf } from "../../../rules/old-school/delver.ts";
import { docOf } from "../../common/ledger/store.ts";
import type { Judged } from "./waiting-list.ts";

/** With more rows than this, each starts out folded. */
const FEW = 3;

function possibleEmployers(rows: Judged[]): { id: string; name: string }[] {
  const newcomers = rows.filter(({ arrival, isTicked }) => isTicked && arrival.type === DELVER && !arrival.retainer);
  const residents = game.actors
    .filter(({ type }) => type === DELVER)
    .map(docOf)
    .filter((doc) => {
      const delver = delverOf(doc);
      return !delver?.employer && !delver?.archived;
    });
  return [
    ...newcomers.map(({ key, arrival }) => ({ id: key, name: arrival.name })),
    ...residents.map(({ uuid, name }) => ({ id: uuid, name })),
  ];
}

export function rowsContext(rows: Judged[]): object[] {
  const employers = rows.some(({ arrival }) => arrival.retainer) ? possibleEmployers(rows) : [];
  return rows.map(({ key, source, twice, isTicked, employer, arrival }) => {
    const { name, type, items, understood, doubts, kept, retainer } = arrival;
    return {
      ...{ key, source, twice, isTicked, name, understood, doubts },
      kind: `TYPES.${items ? "Actor" : "Item"}.${type}`,
      kept: kept.length ? listOf(kept) : undefined,
      isOpen: rows.length <= FEW,
      employers: retainer ? employers.map((each) => ({ ...each, isChosen: each.id === employer })) : [],
    };
  });
}
