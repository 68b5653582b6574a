import type { Held } from "../../../rules/common/items.ts";
import { say } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { ARMOUR, carriedBy, CARRIED_TYPES, GEAR, WEAPON, type Carried } from "../../../rules/old-school/items.ts";
import { MAX_QUANTITY } from "../../../rules/old-school/load/bearer.ts";
import { addLot, equip, recount, throwAway } from "../../../rules/old-school/load/keeping.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf, itemData } from "../../common/ledger/store.ts";
import type { Deed } from "../../common/windows/actor-sheet.ts";
import { dataOf, isElement } from "../../common/windows/controls.ts";
import { valueIn } from "../../common/windows/field-values.ts";
import { openSheet } from "../../common/windows/open-sheet.ts";
import { inBackground, inWords, warn } from "../../common/words.ts";

/** A piece of treasure starts at the weight of a jewel. */
const BLANKS = [
  { kind: "weapon", type: WEAPON, system: {} },
  { kind: "armour", type: ARMOUR, system: {} },
  { kind: "gear", type: GEAR, system: {} },
  { kind: "treasure", type: GEAR, system: { use: "treasure", weight: 10 } },
] as const;

function withItem(work: (doc: Doc, item: Held<Carried>) => Promise<unknown>): Deed {
  return async (actor, control) => {
    const doc = docOf(actor);
    const item = carriedBy(doc).find(({ _id }) => _id === dataOf(control, "item-id"));
    if (item) await work(doc, item);
  };
}

export const gearDeeds: Record<string, Deed> = {
  async addGear(actor, control) {
    const blank = BLANKS.find(({ kind }) => kind === dataOf(control, "blank"));
    if (!blank) return;
    const name = inWords(say(`PRIMROSE.Gear.New.${blank.kind}`));
    const [item] = await actor.createEmbeddedDocuments("Item", [
      { name, type: blank.type, system: { ...blank.system } },
    ]);
    await openSheet(item);
  },
  async findGear({ uuid }) {
    const { pickItem } = await import("../../common/windows/pick-item.ts");
    const item = await pickItem("PRIMROSE.Gear.Find", CARRIED_TYPES);
    if (item) await ledger().start(addLot, uuid, { item: itemData(item) });
  },
  equipGear: withItem(({ uuid }, { _id, system }) => ledger().start(equip, uuid, { item: _id, on: !system.equipped })),
  deleteGear: withItem(({ uuid }, { _id }) => ledger().start(throwAway, uuid, { item: _id })),
  giveGear: withItem(async (doc, item) => (await import("./moving-prompts.ts")).askToGive(doc, item)),
  packGear: withItem(async (doc, item) => (await import("./moving-prompts.ts")).askToPack(doc, item)),
  giveCoins: async (actor) => (await import("./moving-prompts.ts")).askToGiveCoins(docOf(actor)),
  openShop: async (actor) => (await import("./shop-window.ts")).openShop(actor),
};

async function saveQuantity({ uuid }: Actor.Implementation, field: HTMLElement): Promise<void> {
  const typed = valueIn(field);
  const input = { item: dataOf(field, "item-id"), quantity: Number(typed) };
  const isValid = !!typed && field.matches(":valid");
  if (!isValid) warn(say("PRIMROSE.Gear.BadQuantity", { max: MAX_QUANTITY }));
  const isRefused = !isValid || (await ledger().start(recount, uuid, input)).status === "refused";
  if (isRefused) Reflect.set(field, "value", field.getAttribute("value"));
}

/** A quantity is a field of an Item, so the actor's own form must not hear of it. */
export function listenForQuantities(actor: Actor.Implementation, sheet: HTMLElement): void {
  const onChange = (event: Event): void => {
    if (!isElement(event.target) || !event.target.matches("[data-quantity]")) return;
    event.stopPropagation();
    inBackground(saveQuantity(actor, event.target));
  };
  sheet.addEventListener("change", onChange, { capture: true });
}
