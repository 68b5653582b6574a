import { say } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { MAX_LOT, sendCargo } from "../../../rules/seas/cargo.ts";
import { enterSea } from "../../../rules/seas/entering.ts";
import { goodsAmong } from "../../../rules/seas/good.ts";
import { SEA, seaOf, seasAmong } from "../../../rules/seas/sea.ts";
import { SHIP, shipIn, STORES } from "../../../rules/seas/ship.ts";
import { lotInWords, storesInWords } from "../../../rules/seas/stow.ts";
import { useDose } from "../../../rules/seas/using.ts";
import { acquaintances } from "../../common/acquaintances.ts";
import { campaign } from "../../common/ledger/campaign.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { accepted, prompt } from "../../common/windows/prompt.ts";
import { byName, inWords } from "../../common/words.ts";
import { mayBoard } from "../../../rules/seas/crew.ts";
import { sendRoll } from "../../old-school/play/sending.ts";

export async function askForSea(doc: Doc): Promise<unknown> {
  const seas = seasAmong({ items: await campaign.catalogue([SEA]) })
    .sort((a, b) => Number(a.sort) - Number(b.sort) || byName(a, b))
    .map(({ name, img, system: { slug, epithet } }) => ({
      name,
      img,
      slug,
      epithet,
      isHere: slug === seaOf(doc)?.system.slug,
    }));
  return prompt({
    title: "PRIMROSE.Sea.Choose",
    template: "systems/primrose/templates/seas/ship/pick-sea.hbs",
    width: 460,
    context: () => ({ seas }),
    submit: (entries) => accepted(ledger().start(enterSea, doc.uuid, { sea: entries.text("sea") })),
  });
}

export function askToUse(doc: Doc, id: string): Promise<unknown> {
  const good = goodsAmong(doc).find(({ _id }) => _id === id);
  const targets = acquaintances().filter(mayBoard);
  return prompt({
    title: inWords(say("PRIMROSE.Good.UseNamed", { name: good?.name ?? "" })),
    template: "systems/primrose/templates/seas/ship/use-dose.hbs",
    context: () => ({ targets, isHoly: good?.system.effect === "toxin" || good?.system.effect === "holyWater" }),
    submit: (entries) =>
      accepted(sendRoll(useDose, doc, { item: id, target: entries.text("target"), unholy: entries.has("unholy") })),
  });
}

export function askToSend(doc: Doc): Promise<unknown> {
  const ship = shipIn(doc);
  const vessels = acquaintances().filter(({ type, uuid }) => type === SHIP && uuid !== doc.uuid);
  const lots = [
    ...STORES.map((id) => ({ id, label: storesInWords(id, ship?.[id] ?? 0) })),
    ...goodsAmong(doc).map((item) => ({ id: item._id, label: lotInWords(item, item.system.quantity) })),
  ];
  return prompt({
    title: "PRIMROSE.Hold.Send",
    template: "systems/primrose/templates/seas/ship/send-cargo.hbs",
    context: () => ({ vessels, lots, limit: MAX_LOT }),
    submit(entries) {
      const input = { to: entries.text("to"), what: entries.text("what"), count: entries.number("count") };
      return accepted(ledger().start(sendCargo, doc.uuid, input));
    },
  });
}
