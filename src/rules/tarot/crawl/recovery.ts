import type { Choice, Field, Option } from "../../common/choice.ts";
import { multiplyHealing } from "../../common/intents.ts";
import { setOnItem } from "../../common/items.ts";
import type { Play, Story } from "../../common/play.ts";
import { defineSequel } from "../../common/rulebook.ts";
import { say } from "../../common/text.ts";
import { refTo, type Doc, type Ref, type World } from "../../common/world.ts";
import {
  adventurerOf,
  conditionName,
  isDown,
  MAX_LORE,
  MAX_RESOLVE,
  setCondition,
  shiftPoints,
  type Bond,
} from "../adventurer.ts";
import { changeBond } from "../adventurers/bonds.ts";
import { hasQuickBonds } from "../adventurers/quick-bonds.ts";
import { talentsOf } from "../items.ts";
import { choiceFor, isMarked, mark, marksOn, membersOf } from "./stages.ts";

/** Burning Bonds, at a camp or in common lodgings. */

const [RECOVERS, BURNS, KEEPS, PAYS_RESOLVE] = ["recovers", "burns", "keeps", "paysResolve"];

type Remedy = Option & { take(play: Play): void };

/** What one charge can buy her now. Stressed is in the way of everything, and Injured of her talents. */
export function remediesFor(doc: Doc): Remedy[] {
  const adventurer = adventurerOf(doc);
  if (!adventurer || isDown(doc)) return [];
  const clearing = (id: "stressed" | "injured"): Remedy => ({
    id,
    label: say("PRIMROSE.Camp.Clear", { condition: conditionName(id) }),
    take: (play) => void setCondition(play, doc, id, false),
  });
  if (adventurer.conditions.stressed) return [clearing("stressed")];
  const talents = talentsOf(doc)
    .filter(({ system }) => system.wounded)
    .map((talent): Remedy => ({
      id: talent._id,
      label: say("PRIMROSE.Camp.Heal", { talent: talent.name }),
      take(play) {
        setOnItem(play, doc, talent, "wounded", false);
        play.note(say("PRIMROSE.Wound.Note.TalentHealed", { name: doc.name, talent: talent.name }), doc);
      },
    }));
  const resolve: Remedy = {
    id: "resolve",
    label: say("PRIMROSE.Camp.Regain"),
    take: (play) => void shiftPoints(play, doc, "resolve", 1),
  };
  return [
    ...(adventurer.conditions.injured ? [clearing("injured")] : talents),
    ...(adventurer.resolve.value < MAX_RESOLVE ? [resolve] : []),
  ];
}

function chargesOf(doc: Doc): Bond[] {
  return adventurerOf(doc)?.bonds.filter(({ charged }) => charged) ?? [];
}

function steady(play: Play, who: Ref): void {
  if (!adventurerOf(play.require(who.uuid))?.conditions.stressed) setCondition(play, who, "staggered", false);
}

/** What comes free, and the right to burn Bonds. */
export function beginRecovery(play: Play, doc: Doc): void {
  if (isDown(doc)) return;
  mark(play, RECOVERS, doc);
  if (hasQuickBonds(play)) mark(play, PAYS_RESOLVE, doc);
  shiftPoints(play, doc, "lore", MAX_LORE);
  steady(play, doc);
}

export const burnBond = defineSequel<Ref>("tarot.burnBond", (play, who, { option, values }) => {
  const doc = play.require(who.uuid);
  const remedy = remediesFor(doc).find(({ id }) => id === option);
  const bond = chargesOf(doc).find(({ id }) => !values.bond || id === values.bond);
  mark(play, remedy && bond ? BURNS : KEEPS, doc);
  if (!remedy || !bond) return;
  changeBond(play, doc, bond, { charged: false });
  remedy.take(play);
  if (remedy.id !== "resolve") multiplyHealing(play, doc);
  steady(play, doc);
});

/** Where Bonds hold no charge, 1 Resolve buys the same healing. */
function remediesForResolve(doc: Doc): Remedy[] {
  return adventurerOf(doc)?.resolve.value ? remediesFor(doc).filter(({ id }) => id !== "resolve") : [];
}

export const burnResolve = defineSequel<Ref>("tarot.burnResolve", (play, who, { option }) => {
  const remedy = remediesForResolve(play.require(who.uuid)).find(({ id }) => id === option);
  mark(play, remedy ? BURNS : KEEPS, who);
  if (!remedy) return;
  shiftPoints(play, who, "resolve", -1);
  remedy.take(play);
  multiplyHealing(play, who);
  steady(play, who);
});

function resolveChoices(story: Story, doc: Doc): Choice[] {
  const [remedies, burnt] = [remediesForResolve(doc), marksOn(story, BURNS, doc)];
  if (!remedies.length || !isMarked(story, PAYS_RESOLVE, doc) || isMarked(story, KEEPS, doc)) return [];
  return [
    choiceFor(doc, `burn ${String(burnt.length)}`, {
      prompt: say("PRIMROSE.QuickBonds.Spend"),
      options: [
        ...remedies.map(({ id, label }) => ({ id, label })),
        { id: KEEPS, label: say("PRIMROSE.QuickBonds.Keep") },
      ],
      needs: [...marksOn(story, RECOVERS, doc), ...burnt],
      next: burnResolve.with(refTo(doc)),
    }),
  ];
}

/** Each burn is a new choice, which rests on those before it. */
export function burnChoices(story: Story, world: World): Choice[] {
  return membersOf(story, world).flatMap((doc) => {
    const [charges, remedies, burnt] = [chargesOf(doc), remediesFor(doc), marksOn(story, BURNS, doc)];
    const [first] = charges;
    if (!first) return resolveChoices(story, doc);
    if (!remedies.length || !isMarked(story, RECOVERS, doc) || isMarked(story, KEEPS, doc)) return [];
    const bonds = charges.map(({ id, name }) => ({ id, label: name }));
    const which: Field = {
      id: "bond",
      type: "select",
      label: say("PRIMROSE.Camp.WhichBond"),
      options: bonds,
      initial: first.id,
    };
    return choiceFor(doc, `burn ${String(burnt.length)}`, {
      prompt:
        charges.length > 1
          ? say("PRIMROSE.Camp.BurnOneOf", { count: charges.length })
          : say("PRIMROSE.Camp.Burn", { mate: first.name }),
      options: [...remedies.map(({ id, label }) => ({ id, label })), { id: KEEPS, label: say("PRIMROSE.Camp.Keep") }],
      fields: charges.length > 1 ? [which] : [],
      needs: [...marksOn(story, RECOVERS, doc), ...burnt],
      next: burnBond.with(refTo(doc)),
    });
  });
}
