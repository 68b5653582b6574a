import { listOf, say, type Text } from "../../common/text.ts";
import type { Doc } from "../../common/world.ts";
import { adventurerOf, conditionName, CONDITIONS } from "../adventurer.ts";
import { effectName, effectsOf } from "../effects.ts";
import type { Favor } from "../favor.ts";
import { talentsOf } from "../items.ts";
import { augmentsThat } from "./augment.ts";

export function firstAidFavors(patient: Doc): Favor[] {
  return augmentsThat(patient, "beacon").map(({ name }) => ({ value: 1, source: name }));
}

/** What her teammates can see of her condition, if she broadcasts it. */
export function readoutOf(doc: Doc): Text | undefined {
  const adventurer = adventurerOf(doc);
  if (!adventurer || !augmentsThat(doc, "beacon").length) return undefined;
  const ills = [
    ...CONDITIONS.filter((condition) => adventurer.conditions[condition]).map(conditionName),
    ...talentsOf(doc)
      .filter(({ system }) => system.wounded)
      .map(({ name }) => say("PRIMROSE.Augment.Readout.Talent", { talent: name })),
    ...effectsOf(doc).map(({ id }) => effectName(id)),
  ];
  const condition = ills.length ? listOf(ills) : say("PRIMROSE.Augment.Readout.Unhurt");
  return say("PRIMROSE.Augment.Readout.Line", { condition, resolve: adventurer.resolve.value });
}
