import { DELVER } from "../../../rules/old-school/delver.ts";
import { GEAR } from "../../../rules/old-school/items.ts";
import { PARTY } from "../../../rules/old-school/party.ts";
import { encounter } from "../../../rules/old-school/travel/encounter.ts";
import { kindle, lightsOf, tendLight } from "../../../rules/old-school/travel/light.ts";
import { campaign } from "../../common/ledger/campaign.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf } from "../../common/ledger/store.ts";
import { applied, demand, eventually, type Checks } from "../../common/self-check/check.ts";
import { drawnCard, messageOf, withSheet } from "../../common/self-check/looking.ts";
import type { Scratch } from "../../common/self-check/scratch.ts";

const QUIETLY = { mode: "self" } as const;
const OWN_LIGHT = 0.001;

export const travelChecks: Checks<Scratch> = {
  async encounterTables(scratch) {
    const party = await scratch.actor({ type: PARTY });
    const table = await scratch.table({
      formula: "2d6",
      results: [
        { type: "document", name: party.name, documentUuid: party.uuid, range: [13, 13] },
        { type: "text", name: "2d4 rats", description: "<p>They <b>bite</b>.</p>", range: [2, 12] },
      ],
    });
    const [rats, linked] = (await campaign.table(table.uuid))?.rows ?? [];
    demand(rats?.high === 12 && rats.text === "They bite.", "a result to have a range, a name and a description");
    demand(linked?.link === party.uuid, "a result to name its document by UUID");

    await withSheet(party, async (sheet) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify(table.toDragData()));
      sheet.querySelector(".primrose-sheet")?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      const chosen = (): unknown => foundry.utils.getProperty(party.system, "referee.dungeon");
      await eventually(() => chosen() === table.uuid, "a table that is dropped on a sheet to reach _onDrop");
    });
    const { action } = await applied(ledger().start(encounter, party.uuid, {}, QUIETLY));
    demand((await drawnCard(action)).textContent.includes("2d4 rats"), "the GM's card to name what is met");
    demand(!messageOf(action).rolls.length, "no secret die to be on the message");
  },

  async shippedTables(scratch) {
    const packs = game.packs.filter(
      ({ metadata }) => metadata.packageName === game.system.id && metadata.type === "RollTable",
    );
    const documents = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    for (const { name, flags } of documents.filter((document) => document instanceof RollTable)) {
      demand((await campaign.shippedTable(flags.primrose?.slug ?? ""))?.rows.length, `the table "${name}" to be read`);
    }
    const [copy, slug] = [await scratch.table({ formula: "1d6" }), foundry.utils.randomID()];
    await copy.update({ flags: { primrose: { slug } } });
    demand((await campaign.shippedTable(slug))?.uuid === copy.uuid, "a table in the world to be found by its slug");
  },

  async tokenLight(scratch) {
    const base = await scratch.actor({ type: DELVER });
    const torch = { name: base.name, type: GEAR, system: { use: "light", light: { turns: 6, radius: 30 } } } as const;
    const [lamp] = await base.createEmbeddedDocuments("Item", [torch]);
    const [bearer, other] = await scratch.twins(base);
    const token = bearer?.token;
    demand(bearer && token && lamp, "a token whose actor has a torch");
    await token.update({ light: { dim: OWN_LIGHT } });

    await applied(ledger().start(kindle, bearer.uuid, { item: lamp.id }, QUIETLY));
    await eventually(() => token.light.dim > OWN_LIGHT, "a lit torch to light its bearer's token");
    demand(token.light.animation.type === "torch" && !other?.token?.light.dim, "that token alone to flicker");
    const light = lightsOf(docOf(bearer))[0]?.id ?? "";
    await applied(ledger().start(tendLight, bearer.uuid, { light, how: "douse" }, QUIETLY));
    await eventually(() => token.light.dim === OWN_LIGHT, "the token to get its own light back");
    demand(!token._source.light.color && !token.light.animation.type, "the flame's colour and flicker to go too");
  },
};
