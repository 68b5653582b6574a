import type { InferInput } from "valibot";
import { say, type Text } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { buildAdventurer, settledKin } from "../../../rules/tarot/divination/build.ts";
import { HUMAN, readSpread, SPREAD_SIZE } from "../../../rules/tarot/divination/chart.ts";
import { dealKit } from "../../../rules/tarot/divination/kit.ts";
import { CARDS_LAID, isBlank, isBuilt, laySpread, spreads } from "../../../rules/tarot/divination/spread.ts";
import { GEAR, TALENT, talentsOf } from "../../../rules/tarot/items.ts";
import type { Blueprint } from "../../common/builder/blueprint.ts";
import { showBuilder } from "../../common/builder/builder-window.ts";
import { descriptionsOf } from "../../common/builder/descriptions.ts";
import { onOffer } from "../../../rules/tarot/weapons/eras.ts";
import { campaign } from "../../common/ledger/campaign.ts";
import { viewer } from "../../common/ledger/connection.ts";
import { store } from "../../common/ledger/store.ts";
import type { Entries } from "../../common/windows/prompt.ts";
import { inWords } from "../../common/words.ts";
import { hasRealDeck } from "../fate/feature.ts";
import { builderPage, type Shelf } from "./builder-page.ts";
import type { Laid } from "./meanings.ts";

const PARTIALS = { "primrose-divination-choices": "systems/primrose/templates/tarot/divination/choices.hbs" };

async function loadShelf(): Promise<Shelf> {
  const [catalogue] = await Promise.all([
    campaign.catalogue([GEAR, TALENT]),
    foundry.applications.handlebars.loadTemplates(PARTIALS),
  ]);
  return { catalogue, descriptions: await descriptionsOf(talentsOf({ items: catalogue })) };
}

function laidFor(doc: Doc | undefined, entries: Entries, { catalogue }: Shelf): Laid | undefined {
  const spread = spreads.find(store, viewer(), doc)?.results;
  if (!spread) return undefined;
  const reading = readSpread(spread.cards);
  const kit = dealKit(spread.cards.slice(SPREAD_SIZE), reading.path, onOffer(campaign, catalogue), doc);
  return { ...spread, reading, kit, kin: settledKin(reading, entries.text("kin")) };
}

function namedIn(entries: Entries): string[] | undefined {
  const isReal = entries.has("deck") ? entries.text("deck") === "real" : hasRealDeck();
  return isReal ? Array.from({ length: CARDS_LAID }, (_, place) => entries.text(`card${String(place)}`)) : undefined;
}

function houseLine(entries: Entries): string {
  const [house, words] = [entries.text("house"), entries.text("words")];
  const form = `${house ? "Name" : ""}${words ? "Words" : ""}`;
  return form && inWords(say(`PRIMROSE.Divination.HouseLine.${form}`, { house, words }));
}

function nextStep(laid: Laid | undefined): Text[] {
  if (!laid) return [say("PRIMROSE.Divination.Lay")];
  return laid.kin ? [] : [say("PRIMROSE.Divination.ChooseKin")];
}

export async function openDivination(actor: Actor.Implementation | undefined): Promise<void> {
  let shelf = await loadShelf();
  let isTurning = false;
  const blueprint: Blueprint<InferInput<typeof buildAdventurer.input>> = {
    subject: "tarot",
    title: "PRIMROSE.Divination.Open",
    template: "systems/primrose/templates/tarot/divination/builder.hbs",
    motto: say("PRIMROSE.Divination.Motto"),
    procedure: buildAdventurer,
    rolls: { spread: laySpread },
    async reload() {
      shelf = await loadShelf();
    },
    isBlank,
    isBuilt,
    sketch(entries, doc) {
      const laid = laidFor(doc, entries, shelf);
      // A spread that was lying there when she opened the window is not turned for her again.
      isTurning ||= !laid;
      const [named, takesKit] = [laid ? undefined : namedIn(entries), entries.text("outfit") !== "own"];
      return {
        rollInput: { named },
        input: {
          takesKit,
          kin: laid?.kin,
          epithet: laid?.reading.kith === HUMAN ? houseLine(entries) : "",
          talent: entries.text("talent"),
          kinTalent: entries.text("kinTalent"),
        },
        missing: nextStep(laid),
        page: builderPage({ entries, laid, named, takesKit, isTurning }, shelf),
      };
    },
  };
  await showBuilder(blueprint, actor);
}
