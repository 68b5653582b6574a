import { addToItem, type Held } from "../../common/items.ts";
import { Refusal, say } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { isDown } from "../adventurer.ts";
import { changeBond } from "../adventurers/bonds.ts";
import { removeNotch } from "../adventurers/remedies.ts";
import { acquire } from "../adventurers/stacks.ts";
import { mendablesOf } from "../augments/plating.ts";
import { GEAR, gearOf, isUsable, type Gear } from "../items.ts";
import { carriedWith, hasTrait } from "../traits.ts";
import { shotMakingWays } from "../weapons/fletching.ts";
import { PATROLS, type CampAction, type Way } from "./camp-action.ts";
import { mark } from "./stages.ts";

export const fellowship: CampAction = {
  id: "fellowship",
  ways: ({ doc, mates }) =>
    mates
      .filter((mate) => !isDown(mate))
      .map((mate) => ({
        id: mate.uuid,
        label: mate.name,
        take(play) {
          play.note(say("PRIMROSE.Camp.Note.Fellowship", { name: doc.name, mate: mate.name }), doc);
          changeBond(play, doc, mate, { charged: true });
          changeBond(play, mate, doc, { charged: true });
        },
      })),
};

function topUp(doc: Doc, quiver: Held<Gear>): Way {
  const { quantity, bundle } = quiver.system;
  return {
    id: quiver._id,
    label: quiver.name,
    take(play) {
      const count = quantity + addToItem(play, doc, quiver, "quantity", bundle - (quantity % bundle));
      play.note(say("PRIMROSE.Camp.Note.Fletched", { name: doc.name, item: quiver.name, count }), doc);
    },
  };
}

/** Her last arrow took its Item with it, so a new quiver comes from the catalogue. */
function startAfresh(doc: Doc, weapon: Held<Gear>): Way {
  return {
    id: weapon._id,
    label: weapon.name,
    async take(play) {
      const found = gearOf({ items: await play.campaign.catalogue([GEAR]) }).find(
        ({ system }) => system.slug === weapon.system.uses,
      );
      if (!found) throw new Refusal("PRIMROSE.Camp.Refused.NoPattern", { item: weapon.name });
      const count = found.system.bundle;
      acquire(play, doc, { ...found, system: { ...found.system, quantity: count } });
      play.note(say("PRIMROSE.Camp.Note.Fletched", { name: doc.name, item: found.name, count }), doc);
    },
  };
}

export const fletch: CampAction = {
  id: "fletch",
  ways({ doc }) {
    const gear = gearOf(doc);
    const isShort = (held: Gear): boolean =>
      held.kind === "ammunition" &&
      !hasTrait(held, "manufactured") &&
      (!held.quantity || held.quantity % held.bundle > 0);
    const hasNone = (weapon: Gear): boolean =>
      hasTrait(weapon, "missile") &&
      isUsable(weapon) &&
      !!weapon.uses &&
      !hasTrait(weapon, "manufactured") &&
      !gear.some(({ system }) => system.slug === weapon.uses);
    return [
      ...gear.filter(({ system }) => isShort(system)).map((quiver) => topUp(doc, quiver)),
      ...gear.filter(({ system }) => hasNone(system)).map((weapon) => startAfresh(doc, weapon)),
      ...shotMakingWays(doc),
    ];
  },
};

export const mend: CampAction = {
  id: "mend",
  ways: ({ doc, mates }) =>
    (carriedWith(doc, "mends") ? [doc, ...mates] : []).flatMap((owner) =>
      mendablesOf(owner)
        .filter(({ system }) => system.notches > 0)
        .map((item) => ({
          id: `${owner.uuid} ${item._id}`,
          label: say("PRIMROSE.Camp.Owned", { name: owner.name, item: item.name }),
          take(play) {
            removeNotch(play, owner, item);
          },
        })),
    ),
};

/** An action with one way, which the card tells of. Without a `topic` to mark, the rest is the table's to play. */
function told(id: string, topic?: string): CampAction {
  return {
    id,
    ways: ({ doc }) => [
      {
        id,
        label: "",
        take(play) {
          if (topic) mark(play, topic, doc);
          play.note(say(`PRIMROSE.Camp.Told.${id}`, { name: doc.name }), doc);
        },
      },
    ],
  };
}

export const patrol = told("patrol", PATROLS);
export const PASTIMES = [
  ...["read", "maps"].map((id) => ({ ...told(id), quiet: true })),
  ...["item", "talent", "rest"].map((id) => told(id)),
];
