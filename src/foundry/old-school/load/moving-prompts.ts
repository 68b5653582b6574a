import type { Held } from "../../../rules/common/items.ts";
import { say, type Text } from "../../../rules/common/text.ts";
import { distinct, type Doc } from "../../../rules/common/world.ts";
import { carriedBy, type Carried } from "../../../rules/old-school/items.ts";
import { canBear } from "../../../rules/old-school/load/bearer.ts";
import { allInside, isContainer, placeOf } from "../../../rules/old-school/load/containers.ts";
import { giveCoins, giveGear } from "../../../rules/old-school/load/giving.ts";
import { partyBehind } from "../../../rules/old-school/load/haggling.ts";
import { pack } from "../../../rules/old-school/load/keeping.ts";
import { COINS, purseOf, type Coin } from "../../../rules/old-school/money.ts";
import { MONSTER } from "../../../rules/old-school/monster.ts";
import { membersOf } from "../../../rules/old-school/party.ts";
import { acquaintances, targeted } from "../../common/acquaintances.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf, store } from "../../common/ledger/store.ts";
import { accepted, prompt, type Entries } from "../../common/windows/prompt.ts";
import { inWords } from "../../common/words.ts";
import { rulesInForce } from "../settings.ts";
import { coinName } from "./gear-context.ts";

const TEMPLATE = "systems/primrose/templates/old-school/load/move.hbs";

type Place = { id: string; name: Text };
type Amount = { id: string; label: Text; value: number; min: number; max: number };

/** Her own party first. A monster in the directory is only a pattern for tokens, unless it is linked. */
function takersFrom(giver: Doc): Place[] {
  const party = partyBehind(store, giver);
  const near = party ? [...membersOf(store, party), party] : [];
  const others = acquaintances().filter(({ type, actor }) => type !== MONSTER || actor.prototypeToken.actorLink);
  const docs = [...near, ...[...targeted(), ...others].map(({ actor }) => docOf(actor))];
  return distinct(docs)
    .filter((doc) => canBear(doc) && doc.uuid !== giver.uuid)
    .map(({ uuid, name }) => ({ id: uuid, name }));
}

function countOf({ system: { quantity } }: Held<Carried>): Amount[] {
  return quantity > 1
    ? [{ id: "count", label: say("PRIMROSE.Gear.HowMany"), value: quantity, min: 1, max: quantity }]
    : [];
}

function countIn(entries: Entries): number | undefined {
  return entries.has("count") ? entries.number("count") : undefined;
}

const giving = (places: Place[]): object => ({
  places,
  where: "PRIMROSE.Gear.ToWhom",
  verb: "PRIMROSE.HandOver.Button",
});

/** With `dropped`, she has dragged it there already, and is only asked how many. */
export function askToGive(doc: Doc, item: Held<Carried>, dropped?: { taker: Doc; into?: string }): Promise<unknown> {
  const places = dropped ? [{ id: dropped.taker.uuid, name: dropped.taker.name }] : takersFrom(doc);
  return prompt({
    title: inWords(say("PRIMROSE.Gear.GiveNamed", { item: item.name })),
    template: TEMPLATE,
    width: 320,
    context: () => ({ ...giving(places), amounts: countOf(item) }),
    submit(entries) {
      const input = { item: item._id, to: entries.text("place"), count: countIn(entries), into: dropped?.into };
      return accepted(ledger().start(giveGear, doc.uuid, input));
    },
  });
}

export function askToGiveCoins(doc: Doc, dropped?: { taker: Doc; coin: Coin }): Promise<unknown> {
  const [purse, rules] = [purseOf(doc), rulesInForce()];
  const places = dropped ? [{ id: dropped.taker.uuid, name: dropped.taker.name }] : takersFrom(doc);
  const amounts = COINS.filter((id) => purse[id]).map((id): Amount => {
    const label = say("PRIMROSE.Gear.OfHeld", { coin: coinName(id, rules), held: purse[id] });
    return { id, label, value: id === dropped?.coin ? purse[id] : 0, min: 0, max: purse[id] };
  });
  return prompt({
    title: "PRIMROSE.Gear.GiveCoins",
    template: TEMPLATE,
    width: 320,
    context: () => ({ ...giving(places), amounts }),
    submit(entries) {
      const coins = Object.fromEntries(COINS.map((coin) => [coin, entries.number(coin)]));
      return accepted(ledger().start(giveCoins, doc.uuid, { to: entries.text("place"), coins }));
    },
  });
}

export function askToPack(doc: Doc, item: Held<Carried>, into?: string): Promise<unknown> {
  const barred = [placeOf(doc, item), item._id, ...allInside(doc, item._id).map(({ _id }) => _id)];
  const containers = carriedBy(doc)
    .filter(isContainer)
    .map(({ _id, name }) => ({ id: _id, name }));
  const places = [{ id: "", name: say("PRIMROSE.Gear.Loose") }, ...containers].filter(
    ({ id }) => !barred.includes(id) && id === (into ?? id),
  );
  return prompt({
    title: inWords(say("PRIMROSE.Gear.PackNamed", { item: item.name })),
    template: TEMPLATE,
    width: 320,
    context: () => ({ places, amounts: countOf(item), where: "PRIMROSE.Gear.Where", verb: "PRIMROSE.Gear.PutThere" }),
    submit: (entries) =>
      accepted(
        ledger().start(pack, doc.uuid, { item: item._id, into: entries.text("place"), count: countIn(entries) }),
      ),
  });
}
