import type { Held } from "../../../rules/common/items.ts";
import { isAway } from "../../../rules/common/presence.ts";
import { say, type Text } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { adventurerOf } from "../../../rules/tarot/adventurer.ts";
import { slotCounts } from "../../../rules/tarot/adventurers/slots.ts";
import { augmentsOf, AUGMENTS_SETTING, augmentsThat, type Augment } from "../../../rules/tarot/augments/augment.ts";
import { readoutOf } from "../../../rules/tarot/augments/biomonitor.ts";
import { armourSurcharge, builtInGear, chipsOf, isBlownOff } from "../../../rules/tarot/augments/body.ts";
import { skullSignal } from "../../../rules/tarot/augments/brain-box.ts";
import { isEncrypting } from "../../../rules/tarot/augments/cipher.ts";
import { durabilityOf } from "../../../rules/tarot/augments/plating.ts";
import { INTERFACE_ICON, isUsed, makerOf } from "../../../rules/tarot/augments/uses.ts";
import { byName } from "../../common/words.ts";
import { knownAdventurers } from "../adventurers/company.ts";
import { isOn } from "./settings.ts";

const FITTED = ["port", "drone", "sheath", "plating"] as const;

/** Which form it is fitted with. */
export function fittingOf({ does }: Augment): (typeof FITTED)[number] | undefined {
  return FITTED.find((power) => does[power]);
}

/** All that she broadcasts to her teammates. */
export function signalsOf(doc: Doc): Text[] {
  const skulls = augmentsOf(doc).map(({ system }) => skullSignal(system, game.time.worldTime));
  return [readoutOf(doc), ...skulls].flatMap((signal) => signal ?? []);
}

function stateOf(doc: Doc, augment: Augment): Text | undefined {
  const { does, holds, notches } = augment;
  const [adventurer, time] = [adventurerOf(doc), game.time.worldTime];
  const held = does.sheath ? builtInGear(doc).find(({ _id }) => _id === holds.id)?.name : holds.name;
  if (isBlownOff(augment)) return say("PRIMROSE.Augment.State.BlownOff");
  if (isEncrypting(augment, time)) return say("PRIMROSE.Augment.State.Encrypting");
  if (does.interface && adventurer) return makerOf(adventurer);
  if (does.plating) return say("PRIMROSE.Slots.Fact.Notches", { notches, durability: durabilityOf(augment) });
  if (!fittingOf(augment)) return skullSignal(augment, time);
  if (!held) return say("PRIMROSE.Augment.State.Empty");
  return say(does.drone ? "PRIMROSE.Augment.State.Drone" : "PRIMROSE.Augment.State.Holds", { held });
}

function resetOf(augment: Augment): Text | false {
  if (isBlownOff(augment)) return say("PRIMROSE.Augment.Reset.Hand");
  if (augment.does.ejects && augment.fired) return say("PRIMROSE.Augment.Reset.Skull");
  return isEncrypting(augment, game.time.worldTime) && say("PRIMROSE.Augment.Reset.Channel");
}

function rowOf(doc: Doc, { _id: id, name, img, system }: Held<Augment>): object {
  const fitting = fittingOf(system);
  return {
    id,
    name,
    img,
    summary: system.summary,
    state: stateOf(doc, system),
    fit: fitting && say(`PRIMROSE.Augment.Fit.${fitting}`),
    reset: resetOf(system),
    mayUse: isUsed(system) && !isBlownOff(system),
    costsResolve: system.costsResolve,
  };
}

function totalsOf(doc: Doc): object[] {
  const [{ hand, pack }, ports, units] = [slotCounts(doc), augmentsThat(doc, "port"), augmentsThat(doc, "drone")];
  const tally = (used: number, max: number): Text => say("PRIMROSE.Slots.Tally", { used, max });
  return Object.entries({
    hands: String(hand),
    pack: String(pack),
    armour: say("PRIMROSE.Augment.Percent", { percent: armourSurcharge(doc) }),
    chips: tally(chipsOf(doc).length, ports.length),
    drones: tally(units.filter(({ system }) => system.holds.name).length, units.length),
  }).map(([id, value]) => ({
    value,
    name: say(`PRIMROSE.Augment.Total.${id}`),
    hint: say(`PRIMROSE.Augment.TotalHint.${id}`),
  }));
}

export function augmentsContext(doc: Doc): object {
  const [adventurer, mayInstall] = [adventurerOf(doc), isOn(AUGMENTS_SETTING)];
  const installed = augmentsOf(doc).toSorted(byName);
  const mates = knownAdventurers().filter((mate) => mate.uuid !== doc.uuid && !isAway(mate));
  const hasPlainInterface = mayInstall && !augmentsThat(doc, "interface").length;
  return {
    mayInstall,
    bodyTotals: totalsOf(doc),
    plainInterface: hasPlainInterface && adventurer && { img: INTERFACE_ICON, state: makerOf(adventurer) },
    augments: installed.map((item) => rowOf(doc, item)),
    signals: mates.map((mate) => ({ ...mate, lines: signalsOf(mate) })).filter(({ lines }) => lines.length),
  };
}
