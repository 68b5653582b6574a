import { isPub, PUB, SETBACKS, tableAt } from "../../rules/pubcrawl/pub.ts";
import { ADVENTURER } from "../../rules/tarot/adventurer.ts";
import { campaign } from "../common/ledger/campaign.ts";
import { demand, eventually, type SubjectChecks } from "../common/self-check/check.ts";
import { withSheet } from "../common/self-check/looking.ts";

/** No night is played, since the Table and its decks are the world's own. */
export const checks: SubjectChecks = {
  stage: async (scratch) => ({
    own: await scratch.actor({ type: ADVENTURER }),
    other: await scratch.actor({ type: ADVENTURER }),
  }),
  gm: {
    async pubcrawl(scratch) {
      const actor = await scratch.actor({ type: ADVENTURER });
      await actor.toggleStatusEffect("drunk");
      await eventually(() => actor.statuses.has("drunk"), "a status icon to follow her Sobriety");

      const inn = (await campaign.catalogue([PUB])).find(isPub);
      demand(inn, "a pub in the compendium");
      for (const setback of SETBACKS)
        demand(await tableAt(campaign, inn.system[setback]), `the ${setback} of ${inn.name}`);
      const [pub] = await actor.createEmbeddedDocuments("Item", [{ name: inn.name, type: PUB }]);
      demand(pub, "a pub to be created");
      await withSheet(pub);
    },
  },
  player: {},
};
