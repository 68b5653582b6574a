import type { Held } from "../../../rules/common/items.ts";
import { say } from "../../../rules/common/text.ts";
import { addGear } from "../../../rules/tarot/adventurers/packing.ts";
import { ERAS, GEAR, gearOf, type Gear } from "../../../rules/tarot/items.ts";
import { hasTrait, TRAITS } from "../../../rules/tarot/traits.ts";
import { eraName, isEraOn } from "../../../rules/tarot/weapons/eras.ts";
import { campaign } from "../../common/ledger/campaign.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { accepted, prompt } from "../../common/windows/prompt.ts";
import { byName, inWords } from "../../common/words.ts";

function rowOf({ name, img, system }: Held<Gear>): object {
  const traits = TRAITS.filter((trait) => hasTrait(system, trait));
  const inWordsOf = (group: "Name" | "Hint"): string[] =>
    traits.map((id) => inWords(say(`PRIMROSE.Trait.${group}.${id}`)));
  return { name, img, slug: system.slug, traits: inWordsOf("Name").join(" · "), hint: inWordsOf("Hint").join(" ") };
}

/** All that this world's eras offer, the GM's own Items among it. */
export async function openArmoury(actor: Actor.Implementation): Promise<unknown> {
  const stock = gearOf({ items: await campaign.catalogue([GEAR]) }).sort(byName);
  const eras = ERAS.filter((era) => isEraOn(campaign, era));
  const shelves = eras.map((era) => ({
    name: eraName(era),
    rows: stock.filter(({ system }) => system.era === era).map(rowOf),
  }));
  return prompt({
    title: "PRIMROSE.Arms.Armoury.Title",
    template: "systems/primrose/templates/tarot/weapons/armoury.hbs",
    width: 460,
    context: () => ({ shelves }),
    submit(entries) {
      const item = stock.find(({ system }) => system.slug === entries.text("take"));
      return accepted(ledger().start(addGear, actor.uuid, { item }));
    },
  });
}
