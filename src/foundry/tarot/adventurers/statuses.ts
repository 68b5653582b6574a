import { CONDITIONS, personOf, type Condition } from "../../../rules/tarot/adventurer.ts";
import { hasCondition, markCondition, markEffect } from "../../../rules/tarot/adventurers/marks.ts";
import { EFFECTS, hasEffect, type Effect } from "../../../rules/tarot/effects.ts";
import { ledger } from "../../common/ledger/connection.ts";
import { docOf } from "../../common/ledger/store.ts";
import type { MirroredStatus } from "../../common/subject.ts";

export const STATUS_ICONS: Record<Condition | Effect, string> = {
  stressed: "systems/primrose/icons/despair.svg",
  staggered: "systems/primrose/icons/back-pain.svg",
  injured: "systems/primrose/icons/bleeding-wound.svg",
  deathsDoor: "systems/primrose/icons/tombstone.svg",
  dead: "systems/primrose/icons/death-skull.svg",
  blind: "systems/primrose/icons/blindfold.svg",
  deafen: "systems/primrose/icons/hearing-disabled.svg",
  silence: "systems/primrose/icons/silenced.svg",
  exhaust: "systems/primrose/icons/tired-eye.svg",
  knockout: "systems/primrose/icons/knocked-out-stars.svg",
  root: "systems/primrose/icons/plant-roots.svg",
  trip: "systems/primrose/icons/falling.svg",
  shroud: "systems/primrose/icons/invisible.svg",
  control: "systems/primrose/icons/puppet.svg",
  curse: "systems/primrose/icons/cursed-star.svg",
  inspire: "systems/primrose/icons/light-bulb.svg",
  grow: "systems/primrose/icons/growth.svg",
  shrink: "systems/primrose/icons/contract.svg",
  burn: "systems/primrose/icons/flame.svg",
  disrupt: "systems/primrose/icons/dust-cloud.svg",
};

export const statuses: MirroredStatus[] = [
  ...CONDITIONS.map((condition): MirroredStatus => ({
    id: condition,
    name: `PRIMROSE.Adventurer.Condition.${condition}`,
    img: STATUS_ICONS[condition],
    isOn: (actor) => hasCondition(docOf(actor), condition),
    toggle: ({ uuid }, active) => ledger().start(markCondition, uuid, { condition, active }),
  })),
  ...EFFECTS.map((effect): MirroredStatus => ({
    id: effect,
    name: `PRIMROSE.Effect.Name.${effect}`,
    img: STATUS_ICONS[effect],
    isOn: (actor) => personOf(docOf(actor)) && hasEffect(docOf(actor), effect),
    toggle: ({ uuid }, active) => ledger().start(markEffect, uuid, { effect, active }),
  })),
];
