import { asAffliction } from "../../../rules/tarot/plagues/afflictions.ts";
import { PLAGUES } from "../../../rules/tarot/plagues/cast.ts";
import { bringPlague } from "../../../rules/tarot/plagues/visitation.ts";
import { campaign } from "../../common/ledger/campaign.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { accepted, prompt } from "../../common/windows/prompt.ts";

type Listed = { uuid: string; name: string; summary: string; horror: string };

async function listedAt(uuid: string): Promise<Listed[]> {
  const plague = asAffliction(await campaign.item(uuid));
  return plague ? [{ uuid, name: plague.name, summary: plague.system.summary, horror: plague.system.horror }] : [];
}

/** Always public, since it is on her sheet for all to see. */
export async function askPlague({ uuid }: Actor.Implementation): Promise<unknown> {
  const links = new Set((await campaign.shippedTable(PLAGUES))?.rows.map(({ link }) => link));
  const plagues = (await Promise.all([...links].map(listedAt))).flat();
  return prompt({
    title: "PRIMROSE.Plague.Bring",
    template: "systems/primrose/templates/tarot/plagues/bring.hbs",
    context: (entries) => ({ plagues, chosen: plagues.find((plague) => plague.uuid === entries?.text("plague")) }),
    submit: (entries) =>
      accepted(
        ledger().start(bringPlague, uuid, { plague: entries.text("plague"), withHorror: entries.has("horror") }),
      ),
  });
}
