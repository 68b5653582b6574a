import { say } from "../../rules/common/text.ts";
import type { Setback } from "../../rules/pubcrawl/pub.ts";
import { BAND } from "../../rules/pubcrawl/setbacks.ts";
import { campaign } from "../common/ledger/campaign.ts";
import { inform, warn } from "../common/words.ts";

/** Returns whether the pub took it. */
export async function giveTable(pub: Item.Implementation, setback: Setback, uuid: string): Promise<boolean> {
  const table = await campaign.table(uuid);
  if (!table?.rows.length) {
    warn(table ? say("PRIMROSE.RollTable.Empty", { name: table.name }) : say("PRIMROSE.Pub.NotATable"));
    return false;
  }
  await pub.update({ system: { [setback]: uuid } });
  if (table.rows.length < BAND) inform(say("PRIMROSE.Pub.ShortTable", { name: table.name, count: table.rows.length }));
  return true;
}
