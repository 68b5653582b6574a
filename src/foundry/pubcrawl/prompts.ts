import { MAX_LINE } from "../../rules/common/input.ts";
import { say } from "../../rules/common/text.ts";
import { drawHangover, METHODS } from "../../rules/pubcrawl/hangover.ts";
import { addPub, MAX_ROUTE, setRoutes } from "../../rules/pubcrawl/map.ts";
import { pubAt, pubsIn, SETBACKS } from "../../rules/pubcrawl/pub.ts";
import { routeBetween } from "../../rules/pubcrawl/travel.ts";
import { ledger } from "../common/ledger/connection.ts";
import { store } from "../common/ledger/store.ts";
import { findTable } from "../common/table/table-model.ts";
import { openSheet } from "../common/windows/open-sheet.ts";
import { accepted, prompt } from "../common/windows/prompt.ts";
import { hasRealDeck } from "../tarot/fate/feature.ts";
import { drinkers } from "./crew-context.ts";
import { giveTable } from "./pub-tables.ts";
import { roomiestSpot } from "./map-drawing.ts";

/** The GM's small forms. `table` is the Table's UUID. */

export function pubItem(id: string): Item.Implementation | undefined {
  return findTable()?.items.get(id);
}

export function askHangover(table: string): Promise<unknown> {
  return prompt({
    title: "PRIMROSE.Hangover.Title",
    template: "systems/primrose/templates/pubcrawl/hangover.hbs",
    context: () => ({ people: drinkers(), hasRealDeck: hasRealDeck(), limit: MAX_LINE }),
    submit(entries) {
      const input = {
        who: entries.text("who"),
        method: entries.oneOf("method", METHODS) ?? "major",
        card: entries.text("card"),
      };
      return accepted(ledger().start(drawHangover, table, input));
    },
  });
}

/** Resolves to its id, once its sheet is open. */
export async function askNewPub(table: string): Promise<string | undefined> {
  const known = pubsIn(store);
  await prompt({
    title: "PRIMROSE.Pubcrawl.Map.Add",
    template: "systems/primrose/templates/pubcrawl/new-pub.hbs",
    context: () => ({ limit: MAX_LINE }),
    submit: (entries) =>
      accepted(
        ledger().start(addPub, table, {
          name: entries.text("name"),
          ...roomiestSpot(known.map(({ system }) => system)),
        }),
      ),
  });
  const id = pubsIn(store).find((pub) => !known.some(({ _id }) => _id === pub._id))?._id;
  if (id) await openSheet(pubItem(id));
  return id;
}

export function askRoutes(table: string, pub: string): Promise<unknown> {
  const others = pubsIn(store).filter(({ _id }) => _id !== pub);
  return prompt({
    title: "PRIMROSE.Pubcrawl.Map.Routes",
    template: "systems/primrose/templates/pubcrawl/routes.hbs",
    context: () => ({
      about: say("PRIMROSE.Pubcrawl.Map.RoutesFrom", { pub: pubAt(store, pub)?.name ?? "" }),
      most: MAX_ROUTE,
      others: others.map(({ _id: id, name }) => ({ id, name, turns: routeBetween(store, pub, id)?.turns ?? 0 })),
    }),
    submit(entries) {
      const routes = others.map(({ _id: to }) => ({ to, turns: entries.number(to) }));
      return accepted(ledger().start(setRoutes, table, { pub, routes }));
    },
  });
}

/** For a RollTable that was dropped on a pub's sign. */
export function askWhichTable(pub: Item.Implementation, uuid: string): Promise<unknown> {
  return prompt({
    title: "PRIMROSE.Pub.WhichTable",
    template: "systems/primrose/templates/pubcrawl/which-table.hbs",
    context: () => ({
      setbacks: SETBACKS.map((id) => ({ id, label: say(`PRIMROSE.Pub.UseAs.${id}`, { pub: pub.name }) })),
    }),
    submit: (entries) => giveTable(pub, entries.oneOf("setback", SETBACKS) ?? "situations", uuid),
  });
}
