import type { Outcome } from "../../../ledger/sender.ts";
import type { Held } from "../../../rules/common/items.ts";
import { say } from "../../../rules/common/text.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { adventurerOf } from "../../../rules/tarot/adventurer.ts";
import { setLit } from "../../../rules/tarot/adventurers/lights.ts";
import { discardGear, moveGear, passGear, passGold } from "../../../rules/tarot/adventurers/packing.ts";
import { applyPoultice, isAtDeathsDoor, notchGear, tinker } from "../../../rules/tarot/adventurers/remedies.ts";
import { obstacleTo, placeName } from "../../../rules/tarot/adventurers/slots.ts";
import { lotOf } from "../../../rules/tarot/adventurers/stacks.ts";
import { mendablesOf } from "../../../rules/tarot/augments/plating.ts";
import { CARRIED_AT, gearOf, isDestroyed, isUsable, type Gear } from "../../../rules/tarot/items.ts";
import { hasTrait, TRAITS } from "../../../rules/tarot/traits.ts";
import { givesLight } from "../../../rules/tarot/weapons/fittings.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf } from "../../common/ledger/store.ts";
import { openSheet } from "../../common/windows/open-sheet.ts";
import { accepted, prompt, type Entries } from "../../common/windows/prompt.ts";
import { inWords } from "../../common/words.ts";
import { armsMenu, sendAboutArms } from "../weapons/menu.ts";
import { knownAdventurers } from "./company.ts";
import { gearFacts } from "./slot-context.ts";

/** All that can be done with a piece of gear, for those who do not drag. */

function othersThan({ uuid }: Doc): Doc[] {
  return knownAdventurers().filter((other) => other.uuid !== uuid);
}

function notchedGear(doc: Doc): object[] {
  return [doc, ...othersThan(doc)].flatMap((owner) =>
    mendablesOf(owner)
      .filter(({ system }) => system.notches > 0)
      .map(({ _id, name }) => ({
        id: `${owner.uuid} ${_id}`,
        label: say("PRIMROSE.Remedy.Whose", { name: owner.name, item: name }),
      })),
  );
}

function menuContext(doc: Doc, item: Held<Gear>): object {
  const { name, img, system } = item;
  const [lot, works] = [{ ...system, quantity: lotOf(system) }, isUsable(system)];
  return {
    name,
    img,
    gear: system,
    lot: lot.quantity,
    facts: gearFacts(system).map(inWords).join(" "),
    traits: TRAITS.filter((trait) => hasTrait(system, trait)).map((id) => say(`PRIMROSE.Trait.Hint.${id}`)),
    places: (["hand", "belt", "pack"] as const)
      .filter((place) => place !== system.at)
      .map((place) => ({
        place,
        label: say("PRIMROSE.Slots.MoveTo", { place: placeName(place) }),
        obstacle: obstacleTo(doc, lot, place),
      })),
    mayLight: system.lit || (works && givesLight(system)),
    arms: armsMenu(doc, item),
    mayNotch: system.durability > 0 && !isDestroyed(system),
    takers: othersThan(doc),
    poultice: works && hasTrait(system, "poultice") && { patients: othersThan(doc).filter(isAtDeathsDoor) },
    kit: works && hasTrait(system, "mends") && { notched: notchedGear(doc) },
  };
}

function send(home: string, item: string, entries: Entries): Promise<Outcome> {
  const sent = sendAboutArms(home, item, entries);
  if (sent) return sent;
  const at = entries.oneOf("at", CARRIED_AT);
  if (at) return ledger().start(moveGear, home, { item, at });
  if (entries.has("lit")) return ledger().start(setLit, home, { item, lit: entries.text("lit") === "true" });
  if (entries.has("notch")) return ledger().start(notchGear, home, { item });
  if (entries.has("discard")) return ledger().start(discardGear, home, { item });
  if (entries.has("patient")) return ledger().start(applyPoultice, home, { item, to: entries.text("patient") });
  if (entries.has("mend")) {
    const [owner = "", notched = ""] = entries.text("notched").split(" ");
    return ledger().start(tinker, home, { item, owner, notched });
  }
  return ledger().start(passGear, home, { item, to: entries.text("to"), count: entries.number("count") || undefined });
}

export async function askAboutGear(actor: Actor.Implementation, id: string): Promise<void> {
  const current = (): Held<Gear> | undefined => gearOf(docOf(actor)).find(({ _id }) => _id === id);
  const item = current();
  if (!item) return;
  await prompt({
    title: inWords(say("PRIMROSE.Slots.Menu", { item: item.name })),
    template: "systems/primrose/templates/tarot/adventurers/gear-menu.hbs",
    context: () => menuContext(docOf(actor), current() ?? item),
    submit: (entries) =>
      entries.has("open") ? openSheet(actor.items.get(id)).then(() => true) : accepted(send(actor.uuid, id, entries)),
  });
}

export function askToPassGold(actor: Actor.Implementation): Promise<unknown> {
  return prompt({
    title: "PRIMROSE.Slots.GiveGold",
    template: "systems/primrose/templates/tarot/adventurers/give-gold.hbs",
    context: () => ({ takers: othersThan(docOf(actor)), gold: adventurerOf(docOf(actor))?.gold }),
    submit: (entries) =>
      accepted(ledger().start(passGold, actor.uuid, { to: entries.text("to"), amount: entries.number("amount") })),
  });
}
