import { SPANS, timeInWords } from "../../../rules/common/clock.ts";
import { sum } from "../../../rules/common/numbers.ts";
import { say, type Text } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { isDead } from "../../../rules/old-school/fighter.ts";
import {
  fuelFor,
  isBurning,
  isFilled,
  lampsOf,
  lightsOf,
  timeLeft,
  type Light,
} from "../../../rules/old-school/travel/light.ts";
import { isBeast } from "../../../rules/old-school/travel/muster.ts";
import { actorAt } from "../../common/ledger/actors.ts";
import { store } from "../../common/ledger/store.ts";
import { inPercent } from "../play/explain.ts";

function stateOf(light: Light, left: number): Text {
  if (!left) return say("PRIMROSE.Light.State.Spent");
  const turns = Math.ceil(left / SPANS.turn);
  const lasting = light.length
    ? say(turns === 1 ? "PRIMROSE.Light.State.LastTurn" : "PRIMROSE.Light.State.Turns", { turns })
    : say("PRIMROSE.Light.State.Endless");
  return light.lit ? lasting : say("PRIMROSE.Light.State.Out", { lasting });
}

function flameRow(light: Light): object {
  const { id, name, radius, start, length, lit } = light;
  const [left, burns] = [timeLeft(light, store.time), isBurning(light, store.time)];
  const until = say("PRIMROSE.Light.Until", { radius, time: timeInWords(start + length) });
  return {
    ...{ id, name, burns },
    state: stateOf(light, left),
    hint: burns && length ? until : say("PRIMROSE.Light.Radius", { radius }),
    gauge: burns && length > 0 && { percent: inPercent(left / length) },
    mayRelight: !lit,
  };
}

function lampRows(doc: Doc): object[] {
  const lamps = isDead(doc) || isBeast(doc) ? [] : lampsOf(doc).filter((lamp) => !isFilled(doc, lamp, store.time));
  return lamps.map((lamp) => {
    const { turns, radius } = lamp.system.light;
    const fuel = fuelFor(doc, lamp);
    const left = sum(fuel.map(({ system }) => system.quantity));
    const stock = say(lamp.system.light.fuel ? "PRIMROSE.Light.Supply" : "PRIMROSE.Light.Spare", {
      item: fuel[0]?.name ?? "",
      left,
    });
    const supply = left ? stock : say("PRIMROSE.Light.NoFuel");
    const hint = say(turns ? "PRIMROSE.Light.Gives" : "PRIMROSE.Light.Radius", { radius, turns });
    return { id: lamp._id, name: lamp.name, supply, hint, hasFuel: left > 0 };
  });
}

/** What these actors have burning, and what this user could light for them. */
export function lighting(docs: Doc[], namesBearers: boolean): { flames: object[]; lamps: object[] } {
  const bearers = docs.map((doc) => {
    const mayTend = !!actorAt(doc.uuid)?.isOwner;
    const marked = (row: object): object => ({ ...row, bearer: doc.uuid, by: namesBearers && doc.name, mayTend });
    return { flames: lightsOf(doc).map(flameRow).map(marked), lamps: mayTend ? lampRows(doc).map(marked) : [] };
  });
  return { flames: bearers.flatMap(({ flames }) => flames), lamps: bearers.flatMap(({ lamps }) => lamps) };
}
