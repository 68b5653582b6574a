import type { Outcome } from "../../../ledger/sender.ts";
import { MAX_LINE } from "../../../rules/common/input.ts";
import type { Held } from "../../../rules/common/items.ts";
import type { Doc } from "../../../rules/common/world.ts";
import { DENIZEN } from "../../../rules/tarot/adventurer.ts";
import { AUGMENT, augmentsOf, MOST_PLATING, type Augment } from "../../../rules/tarot/augments/augment.ts";
import {
  embeddable,
  embedWeapon,
  linkDrone,
  loadChip,
  thickenPlating,
} from "../../../rules/tarot/augments/fittings.ts";
import { hasRoomFor, installAugment } from "../../../rules/tarot/augments/surgery.ts";
import { acquaintances } from "../../common/acquaintances.ts";
import { campaign } from "../../common/ledger/campaign.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf } from "../../common/ledger/store.ts";
import { accepted, prompt, type Entries } from "../../common/windows/prompt.ts";
import { byName } from "../../common/words.ts";
import { fittingOf } from "./tab-context.ts";

/** She has an interface already, so none is offered. */
export async function askToInstall(actor: Actor.Implementation): Promise<unknown> {
  const stock = augmentsOf({ items: await campaign.catalogue([AUGMENT]) })
    .filter((item) => !item.system.does.interface && hasRoomFor(docOf(actor), item))
    .sort(byName);
  return prompt({
    title: "PRIMROSE.Augment.Install",
    template: "systems/primrose/templates/tarot/augments/install.hbs",
    width: 680,
    context: () => ({ stock }),
    submit: (entries) =>
      accepted(ledger().start(installAugment, actor.uuid, { item: stock[entries.number("augment")] })),
  });
}

function fittingContext(doc: Doc, { system }: Held<Augment>): object {
  return {
    fitting: fittingOf(system),
    summary: system.summary,
    holds: system.holds,
    limit: MAX_LINE,
    weapons: embeddable(doc),
    drones: acquaintances().flatMap(({ type, uuid, name }) => (type === DENIZEN ? [{ uuid, name }] : [])),
    thicknesses: Array.from({ length: MOST_PLATING }, (_, index) => ({
      slots: index + 1,
      isNow: index + 1 === system.slots,
    })),
  };
}

/** The button that empties it sends a blank. */
function send(home: string, { _id: item, system }: Held<Augment>, entries: Entries): Promise<Outcome> {
  const given = (name: string): string => (entries.has("empty") ? "" : entries.text(name));
  switch (fittingOf(system)) {
    case "port":
      return ledger().start(loadChip, home, { item, subject: given("subject") });
    case "drone":
      return ledger().start(linkDrone, home, { item, drone: given("drone") || undefined, name: given("name") });
    case "sheath":
      return ledger().start(embedWeapon, home, { item, weapon: given("weapon") });
    default:
      return ledger().start(thickenPlating, home, { item, slots: entries.number("slots") });
  }
}

export async function askToFit(actor: Actor.Implementation, id: string): Promise<void> {
  const item = augmentsOf(docOf(actor)).find(({ _id }) => _id === id);
  if (!item) return;
  await prompt({
    title: item.name,
    template: "systems/primrose/templates/tarot/augments/fit.hbs",
    context: () => fittingContext(docOf(actor), item),
    submit: (entries) => accepted(send(actor.uuid, item, entries)),
  });
}
