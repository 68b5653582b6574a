import { deriveId } from "../../../rules/common/ids.ts";
import { findTable } from "./table-model.ts";

/** The world's table, made the first time that a GM needs it. The fixed id keeps two GMs from making one each. */
export async function theTable(): Promise<Actor.Implementation> {
  const data = { _id: deriveId("table"), name: game.i18n.localize("PRIMROSE.Table.Name"), type: "table" as const };
  const table =
    findTable() ?? (await Actor.implementation.create(data, { keepId: true }).catch(findTable)) ?? findTable();
  if (!table) throw new Error(game.i18n.localize("PRIMROSE.Table.NotMade"));
  return table;
}
