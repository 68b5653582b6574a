import { afflictionName, isInForce, mortalOf } from "../../../rules/common/hazards.ts";
import type { Held } from "../../../rules/common/items.ts";
import { isAway } from "../../../rules/common/presence.ts";
import { say, type Text } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { bodyOf } from "../../../rules/old-school/fighter.ts";
import { soundGoods, type Good } from "../../../rules/seas/good.ts";
import { watersOf } from "../../../rules/seas/sea.ts";
import { MAX_HANDS, type Berth, type Ship } from "../../../rules/seas/ship.ts";
import { actorAt } from "../../common/ledger/actors.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf } from "../../common/ledger/store.ts";
import type { Choices } from "../../common/windows/form-controls.ts";
import { offered } from "../form.ts";

/** How badly she is hurt is for those who may see her sheet. */
function statesOf(doc: Doc, isSeen: boolean): Text[] {
  const [mortal, time] = [mortalOf(ledger().context, doc), game.time.worldTime];
  if (mortal?.isDead(doc)) return mortal.vitals(doc).slice(-1);
  if (isAway(doc)) return [say("PRIMROSE.Crew.Away")];
  const afflictions = (mortal?.afflictions(doc) ?? []).filter((each) => each.key && isInForce(each, time));
  return [...(mortal && isSeen ? mortal.vitals(doc) : []), ...afflictions.map(afflictionName)];
}

/** Ordinary meals, and each food that the hold or the sea has. One that has run out stays for whoever chose it. */
function menu(doc: Doc, goods: Held<Good>[], diet: string): object[] {
  const onHand = [
    ...soundGoods(doc, game.time.worldTime),
    ...goods.filter(({ system }) => watersOf(doc).goods.includes(system.slug)),
  ];
  const dishes = new Map<string, Text>(
    onHand.filter(({ system }) => system.food).map(({ name, system }) => [system.slug, name]),
  );
  const chosen = goods.find(({ system }) => system.slug === diet);
  if (chosen && !dishes.has(diet)) dishes.set(diet, say("PRIMROSE.Crew.NoneLeft", { name: chosen.name }));
  const choices: Choices = [...dishes].map(([id, label]) => ({ id, label }));
  return offered([{ id: "", label: say("PRIMROSE.Crew.Ordinary") }, ...choices], diet);
}

function berthRow(vessel: Doc, ship: Ship, goods: Held<Good>[], berth: Berth): object {
  const actor = actorAt(berth.uuid);
  const doc = actor && docOf(actor);
  const isSeen = !!actor?.testUserPermission(game.user, "OBSERVER");
  return {
    uuid: berth.uuid,
    name: doc?.name ?? berth.name,
    img: doc?.img,
    hp: isSeen && bodyOf(doc)?.hp,
    tags: [
      ...(ship.helm === berth.uuid ? [say("PRIMROSE.Crew.HasHelm")] : []),
      ...(berth.hasEaten ? [say("PRIMROSE.Crew.HasEaten")] : []),
      ...(doc ? statesOf(doc, isSeen) : [say("PRIMROSE.Crew.Deleted")]),
    ],
    isHers: !!actor?.isOwner,
    menu: menu(vessel, goods, berth.diet),
  };
}

export function crewContext(doc: Doc, ship: Ship, goods: Held<Good>[]): object {
  const people = ship.crew.map(({ uuid, name }) => ({
    id: uuid,
    label: ledger().context.world.read(uuid)?.name ?? name,
  }));
  return {
    berths: ship.crew.map((berth) => berthRow(doc, ship, goods, berth)),
    helms: offered([{ id: "", label: say("PRIMROSE.Crew.Nobody") }, ...people], ship.helm),
    handsMenu: menu(doc, goods, ship.hands.diet),
    maxHands: MAX_HANDS,
  };
}
